import type { SubsystemHealth } from '../app/definition.ts'
import { HOT_UPDATE, type HotUpdate } from '../app/hot-update.ts'
import { describeThrown } from '../inspect/redact.ts'

const LISTED = 5
/** After this, one is still listed, but the page counts as healthy again. */
const FRESH_MS = 60_000
const PICTURES = 'img, svg, canvas, video, iframe, input, textarea'
const BODY_READERS = ['json', 'text', 'blob', 'arrayBuffer', 'formData'] as const

class Log {
  count = 0
  #latest: string[] = []
  freshUntil = 0

  add(text: string): void {
    this.count++
    this.#latest = [...this.#latest, text].slice(-LISTED)
    this.freshUntil = performance.now() + FRESH_MS
  }

  /** `lasting` are troubles that no time heals. */
  health(lasting: string[] = []): SubsystemHealth {
    return {
      status: lasting.length > 0 || performance.now() < this.freshUntil ? 'degraded' : 'healthy',
      details: { count: this.count, latest: this.#latest, ...(lasting.length > 0 && { lasting }) },
    }
  }
}

/** Watches a page for uncaught errors and failed requests, from when it is made. */
export class Troubles {
  readonly #errors = new Log()
  readonly #requests = new Log()
  readonly #open = new Set<{ name: string; at: number }>()
  /** Why, by the module's path. */
  readonly #notUpdated = new Map<string, string>()
  readonly checks = {
    page_errors: () => this.#errors.health(this.#lastingErrors()),
    page_requests: () => this.#requests.health(),
  }
  /** When the page last began to leave for another address. */
  leavingAt = Number.NEGATIVE_INFINITY

  constructor() {
    addEventListener('unhandledrejection', ({ reason }) => this.#errors.add(describeThrown(reason)))
    // An image's or a script's error does not bubble.
    addEventListener('error', (event) => this.#noteError(event), true)
    addEventListener(HOT_UPDATE, (event) => this.#noteUpdate((event as CustomEvent<HotUpdate>).detail))
    addEventListener('beforeunload', () => {
      this.leavingAt = performance.now()
    })
    this.#watchFetch()
    this.#watchXhr()
  }

  requestsOpenSince(time: number): string[] {
    return [...this.#open].filter(({ at }) => at >= time).map(({ name }) => name)
  }

  forgive(): void {
    this.#errors.freshUntil = this.#requests.freshUntil = 0
  }

  #lastingErrors(): string[] {
    const failures = [...this.#notUpdated].map(([path, why]) => `${path} still runs its old code: ${why}`)
    return this.#errors.count > 0 && isBlank() ? [...failures, 'The page is blank after an error.'] : failures
  }

  #noteUpdate({ replacing = [], dropping = [], failed }: HotUpdate): void {
    if (replacing.length > 0) this.forgive()
    for (const path of [...replacing, ...dropping]) this.#notUpdated.delete(path)
    if (failed) this.#notUpdated.set(failed.path, describeThrown(failed.cause))
  }

  #noteError(event: Event): void {
    const { src, href = src } = event.target as { src?: string; href?: string }
    if (event instanceof ErrorEvent) this.#errors.add(describeThrown(event.error ?? event.message))
    else if (href) this.#requests.add(`${nameOf('GET', href)}: did not load`)
  }

  /** Gives the function to call with the status: 0 for no answer, and `null` if the page gave up by itself. */
  #begin(name: string, at = performance.now()): (status: number | null) => void {
    const request = { name, at }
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
      const [name, at] = [nameOf(options?.method ?? request.method, request.url), performance.now()]
      const end = this.#begin(name, at)
      try {
        const response = await send(resource, options)
        // An opaque response hides its status as 0.
        end(response.status || null)
        return watchingBody(response, () => this.#begin(name, at))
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

/** A request is open again while its body is read. Reading a copy instead would hold an endless stream in memory. */
function watchingBody(response: Response, begin: () => (status: null) => void): Response {
  for (const method of BODY_READERS) {
    const read: () => Promise<unknown> = response[method]
    const value = () => {
      const end = begin()
      return read.call(response).finally(() => end(null))
    }
    Object.defineProperty(response, method, { value, writable: true, configurable: true })
  }
  return response
}

/** As a framework leaves it when a render has thrown. */
function isBlank(): boolean {
  const shows = (element: Element) =>
    (element.shadowRoot !== null || element.matches(PICTURES)) && element.clientHeight > 0
  // biome-ignore lint/performance/useDomNodeTextContent: the text of a script is not on the screen
  return !document.body?.innerText.trim() && ![...document.querySelectorAll('body *')].some(shows)
}

/** Without the query, where secrets travel. */
function nameOf(method: string, url: string | URL): string {
  return `${method.toUpperCase()} ${String(url)
    .replace(/[?#].*/s, '')
    .replace(location.origin, '')
    .slice(0, 200)}`
}
