// Lets the app's own pages join, and no others.

import { EventEmitter, once } from 'node:events'
import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { type WebSocket, WebSocketServer } from 'ws'
import type { FromPage, Greeting } from '../../app/bridge.ts'
import { LIMITS } from '../../contract/wire.ts'
import { isSame, refuseRemote } from '../guard.ts'
import { incomingOf } from '../node-exchange.ts'
import { Page } from './page.ts'

/** Which pages may join, with `exposeDiagnostics`. */
export interface PagesOptions {
  /** Such as `http://localhost:3000` or `tauri://localhost`. */
  readonly origins: readonly string[]
  /** A secret that a page must also give. `file://` and `null` need one, since any file or sandboxed frame has that origin. */
  readonly key?: string | undefined
}

/** A page that reloads is away for about this long at most. */
const RELOAD_MS = 3000
const GREETING_MS = 5000
const POLICY_VIOLATION = 1008
/** A snapshot at its limits, with every character escaped. */
const LONGEST_MESSAGE = 16_000_000

const text = v.pipe(v.string(), v.maxLength(10_000))
const FromPageSchema = v.union([
  v.looseObject({ call: v.number() }),
  v.object({
    greeting: v.looseObject({
      ...{ key: v.optional(text), id: v.optional(text), url: text, title: text, visible: v.boolean() },
      outline: v.looseObject({
        controls: v.array(v.any()),
        checks: v.array(v.any()),
        faults: v.array(text),
        timeoutMs: v.number(),
      }),
    }),
  }),
])

export class PageRegistry {
  readonly #options: PagesOptions | 'own-origin'
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LONGEST_MESSAGE })
  readonly #pages = new Map<string, Page>()
  readonly #events = new EventEmitter().setMaxListeners(0)
  #lastLeftAt = Number.NEGATIVE_INFINITY
  #lastId = 0

  constructor(options: PagesOptions | 'own-origin') {
    if (options !== 'own-origin') checkOrigins(options)
    this.#options = options
  }

  get pages(): Page[] {
    return [...this.#pages.values()]
  }

  /** Those with this id, else with this text in their address or title. It waits for one that may be reloading. */
  async matching(wanted: string | undefined): Promise<Page[]> {
    const find = () => {
      if (wanted === undefined) return this.pages
      const named = this.#pages.get(wanted)
      if (named !== undefined || /^\d+$/.test(wanted)) return named ? [named] : []
      return this.pages.filter(({ greeting: { url, title } }) =>
        `${url} ${title}`.toLowerCase().includes(wanted.toLowerCase()),
      )
    }
    const patience = Math.ceil(this.#lastLeftAt + RELOAD_MS - performance.now())
    if (find().length === 0 && patience > 0)
      await once(this.#events, 'joined', { signal: AbortSignal.timeout(patience) }).catch(() => {})
    return find()
  }

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (
      refuseRemote(incomingOf(request)) === undefined &&
      this.#admits(request) &&
      this.#server.clients.size < LIMITS.pages
    ) {
      this.#server.handleUpgrade(request, socket, head, (connection) => this.#listenTo(connection))
    } else {
      socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\nContent-Length: 0\r\n\r\n')
    }
  }

  /** Ends their faults first. */
  async close(): Promise<void> {
    await Promise.allSettled(this.pages.map(({ app }) => app.resetFaults()))
    for (const client of this.#server.clients) client.terminate()
  }

  /** A browser says truly which origin opened a socket. */
  #admits({ headers: { origin = '', host } }: IncomingMessage): boolean {
    const options = this.#options
    return options === 'own-origin' ? origin.replace(/^https?:\/\//, '') === host : options.origins.includes(origin)
  }

  #listenTo(socket: WebSocket): void {
    let page: Page | undefined
    const silence = setTimeout(() => socket.terminate(), GREETING_MS)
    socket.on('error', () => socket.terminate())
    socket.on('close', () => {
      clearTimeout(silence)
      if (page !== undefined && this.#pages.delete(page.id)) this.#lastLeftAt = performance.now()
    })
    socket.on('message', (data) => {
      const message = parse(String(data))
      if (message !== undefined && 'call' in message) return page?.receive(message)
      if (message === undefined || !this.#hasKey(message.greeting)) return socket.close(POLICY_VIOLATION)
      clearTimeout(silence)
      page ??= new Page(this.#idFor(message.greeting), message.greeting, socket)
      page.greeting = message.greeting
      this.#pages.set(page.id, page)
      this.#events.emit('joined')
    })
  }

  #hasKey({ key }: Greeting): boolean {
    const expected = this.#options === 'own-origin' ? undefined : this.#options.key
    return expected === undefined || isSame(key, Buffer.from(expected))
  }

  /** A page keeps its id over a reload. A tab that was duplicated asks for one that is taken. */
  #idFor({ id = '' }: Greeting): string {
    const number = /^[1-9]\d{0,5}$/.test(id) && !this.#pages.has(id) ? Number(id) : this.#lastId + 1
    this.#lastId = Math.max(this.#lastId, number)
    return String(number)
  }
}

function parse(text: string): FromPage | undefined {
  try {
    return v.parse(FromPageSchema, JSON.parse(text)) as FromPage
  } catch {
    return undefined
  }
}

function checkOrigins({ origins, key }: PagesOptions): void {
  const refuse = (problem: string) => new InterkitError('INVALID_CONFIG', `pages.origins ${problem}.`)
  if (!Array.isArray(origins) || origins.length === 0)
    throw refuse("must list the app's origins, as in ['http://localhost:3000']")
  for (const origin of origins) {
    if (origin === 'null' || origin === 'file://') {
      if (!key)
        throw refuse(
          `has ${origin}, which other sites' pages can have too. Add pages.key, and give it to exposeDiagnostics`,
        )
    } else if (!/^[a-z][\w+.-]*:\/\/[^/*\s]+$/.test(origin)) {
      throw refuse(`has "${origin}". Write an origin as http://localhost:3000, with no path and no *`)
    }
  }
}
