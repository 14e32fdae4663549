import { InterkitError } from '@interkit/stat-core'
import type { WebSocket } from 'ws'
import type { App } from '../../app/app.ts'
import type { FromPage, Greeting, Method, ToPage } from '../../app/bridge.ts'
import { inTime } from '../../app/contain.ts'

type Answer = Extract<FromPage, { call: number }>

/** The page keeps its own time limits. This much longer, and it is not running at all. */
const GRACE_MS = 2500

/** The server's end of one page's bridge. */
export class Page {
  readonly id: string
  greeting: Greeting
  readonly #socket: WebSocket
  readonly #waiting = new Map<number, (answer: Answer) => void>()
  #calls = 0

  constructor(id: string, greeting: Greeting, socket: WebSocket) {
    this.id = id
    this.greeting = greeting
    this.#socket = socket
    this.#send({ id })
    socket.on('close', () => {
      for (const call of this.#waiting.keys()) this.receive({ call, error: GONE })
    })
  }

  /** As it was declared at this moment. */
  get app(): App {
    const remote =
      <TMethod extends Method>(method: TMethod) =>
      (...args: unknown[]) =>
        this.#call(method, args) as ReturnType<App[TMethod]>
    return {
      outline: this.greeting.outline,
      health: remote('health'),
      state: remote('state'),
      ui: remote('ui'),
      run: remote('run'),
      settle: remote('settle'),
      inputSchema: remote('inputSchema'),
      faults: remote('faults'),
      injectFault: remote('injectFault'),
      resetFaults: remote('resetFaults'),
    }
  }

  receive(answer: Answer): void {
    this.#waiting.get(answer.call)?.(answer)
  }

  async #call(method: Method, args: unknown[]): Promise<unknown> {
    if (this.#socket.readyState !== this.#socket.OPEN) throw new InterkitError(GONE.code, GONE.message)
    const call = this.#calls++
    const answered = new Promise<Answer>((resolve) => this.#waiting.set(call, resolve))
    this.#send({ call, method, args: args.filter((arg) => arg !== undefined) })
    const limit = this.greeting.outline.timeoutMs + GRACE_MS
    const { value, error } = await inTime(
      'The page, which may be frozen or paused in a debugger,',
      limit,
      answered,
    ).finally(() => this.#waiting.delete(call))
    if (error !== undefined) throw new InterkitError(error.code, String(error.message))
    return value
  }

  #send(message: ToPage): void {
    this.#socket.send(JSON.stringify(message))
  }
}

const GONE = {
  code: 'APP_FAILED',
  message: 'The page closed or reloaded before it answered. Read its state again.',
} as const
