import type { SubsystemHealth } from '../app/definition.ts'
import { describeThrown } from '../inspect/redact.ts'

const LISTED = 5
/** After this, one is still listed, but the page counts as healthy again. */
const FRESH_MS = 60_000

class Log {
  #count = 0
  #latest: string[] = []
  freshUntil = 0

  add(text: string): void {
    this.#count++
    this.#latest = [...this.#latest, text].slice(-LISTED)
    this.freshUntil = performance.now() + FRESH_MS
  }

  health(): SubsystemHealth {
    return {
      status: performance.now() < this.freshUntil ? 'degraded' : 'healthy',
      details: { count: this.#count, latest: this.#latest },
    }
  }
}

/** Watches a page for uncaught errors and failed requests, from when it is made. */
export class Troubles {
  readonly #errors = new Log()
  readonly #requests = new Log()
  readonly #open = new Set<{ name: string; at: number }>()
  readonly checks = { page_errors: () => this.#errors.health(), page_requests: () => this.#requests.health() }

  constructor() {
    addEventListener('unhandledrejection', ({ reason }) => this.#errors.add(describeThrown(reason)))
    // An image's or a script's error does not bubble.
    addEventListener('error', (event) => this.#noteError(event), true)
    this.#watchFetch()
    this.#watchXhr()
  }

  requestsOpenSince(time: number): string[] {
    return [...this.#open].filter(({ at }) => at >= time).map(({ name }) => name)
  }

  forgive(): void {
    this.#errors.freshUntil = this.#requests.freshUntil = 0
  }

  #noteError(event: Event): void {
    const { src, href = src } = event.target as { src?: string; href?: string }
    if (event instanceof ErrorEvent) this.#errors.add(describeThrown(event.error ?? event.message))
    else if (href) this.#requests.add(`${nameOf('GET', href)}: did not load`)
  }

  /** Gives the function to call with the status: 0 for no answer, and `null` if the page gave up by itself. */
  #begin(name: string): (status: number | null) => void {
    const request = { name, at: performance.now() }
    this.#open.add(request)
    return (status) => {
      if (this.#open.delete(request) && status !== null && (status === 0 || status >= 400))
        this.#requests.add(`${name}: ${status || 'no answer'}`)
    }
  }

  #watchFetch(): void {
    const send = fetch
    globalThis.fetch = async (resource, options) => {
      const request = resource instanceof Request ? resource : { method: 'GET', url: String(resource) }
      const end = this.#begin(nameOf(options?.method ?? request.method, request.url))
      try {
        const response = await send(resource, options)
        // An opaque response hides its status as 0.
        end(response.status || null)
        return response
      } catch (cause) {
        end((cause as Error | undefined)?.name === 'AbortError' ? null : 0)
        throw cause
      }
    }
  }

  #watchXhr(): void {
    const { open } = XMLHttpRequest.prototype
    const begin = (name: string) => this.#begin(name)
    XMLHttpRequest.prototype.open = function (this: XMLHttpRequest, ...args: [method: string, url: string | URL]) {
      const onStart = () => {
        const end = begin(nameOf(args[0], args[1]))
        this.addEventListener('abort', () => end(null), { once: true })
        this.addEventListener('loadend', () => end(this.status), { once: true })
      }
      this.addEventListener('loadstart', onStart, { once: true })
      Reflect.apply(open, this, args)
    }
  }
}

/** Without the query, where secrets travel. */
function nameOf(method: string, url: string | URL): string {
  return `${method.toUpperCase()} ${String(url)
    .replace(/[?#].*/s, '')
    .replace(location.origin, '')
    .slice(0, 200)}`
}
