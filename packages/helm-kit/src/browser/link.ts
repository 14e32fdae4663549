import { InterkitError } from '@interkit/stat-core'
import type { App } from '../app/app.ts'
import type { FromPage, ToPage } from '../app/bridge.ts'
import { describeThrown, redactText } from '../inspect/redact.ts'

const ID_KEY = 'interkit.page'
const PAUSE_MS = { first: 250, longest: 5000 }

/** The page's end of the bridge. It joins again whenever the server comes back. */
export class Link {
  readonly #address: string
  readonly #key: string | undefined
  readonly #ended = new AbortController()
  #app: App | undefined
  #socket: WebSocket | undefined
  #pause = PAUSE_MS.first

  constructor(address: string, key: string | undefined) {
    this.#address = address
    this.#key = key
    const { signal } = this.#ended
    document.addEventListener('visibilitychange', () => this.#greet(), { signal })
    addEventListener('hashchange', () => this.#greet(), { signal })
    // A page that is kept for the Back button is frozen, and would answer nothing.
    addEventListener('pagehide', () => this.#socket?.close(), { signal })
    this.#join()
  }

  offer(app: App): void {
    this.#app = app
    this.#greet()
  }

  close(): void {
    this.#ended.abort()
    this.#socket?.close()
  }

  #join(): void {
    if (this.#ended.signal.aborted) return
    this.#socket = new WebSocket(this.#address)
    this.#socket.onopen = () => this.#greet()
    this.#socket.onmessage = ({ data }) => void this.#answer(JSON.parse(data))
    this.#socket.onclose = () => {
      setTimeout(() => this.#join(), this.#pause)
      this.#pause = Math.min(2 * this.#pause, PAUSE_MS.longest)
    }
  }

  #greet(): void {
    if (this.#app === undefined) return
    const page = {
      // A query or a fragment may hold a token, but a fragment's route tells two tabs apart.
      url: location.origin + location.pathname + (/^#\/[\w/-]*/.exec(location.hash)?.[0] ?? ''),
      title: redactText(document.title),
      visible: !document.hidden,
    }
    this.#send({
      greeting: {
        ...page,
        key: this.#key,
        id: sessionStorage.getItem(ID_KEY) ?? undefined,
        outline: this.#app.outline,
      },
    })
  }

  async #answer(message: ToPage): Promise<void> {
    if ('id' in message) {
      this.#pause = PAUSE_MS.first
      return sessionStorage.setItem(ID_KEY, message.id)
    }
    const { call, method, args } = message
    const socket = this.#socket
    const answer = await Promise.resolve()
      .then(() => Reflect.apply((this.#app as App)[method], undefined, args))
      .then(
        (value) => ({ value }),
        (cause) => ({
          error: { code: cause instanceof InterkitError ? cause.code : 'APP_FAILED', message: describeThrown(cause) },
        }),
      )
    // A server that has restarted meanwhile counts its calls anew.
    if (socket === this.#socket) this.#send({ call, ...answer })
  }

  #send(message: FromPage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message))
  }
}
