import { spawn } from 'node:child_process'
import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import type { Place } from '../host/locations.ts'
import { MAX_FEED_BYTES, parseFeed, tooLarge, tooSlow } from './feed.ts'

const HELLO = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'interkit', version: '1' } }
const MAX_QUOTED_LENGTH = 200
const INTERRUPTS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

const ResponseSchema = v.union([
  v.object({ id: v.number(), error: v.object({ message: v.string() }) }),
  v.object({ id: v.number(), result: v.looseObject({}) }),
])
const ToolResultSchema = v.object({
  content: v.tuple([v.object({ text: v.string() })]),
  isError: v.optional(v.boolean()),
})

/** Calls a tool whose answer is JSON. One call at a time. */
export type CallTool = (name: string, input: object) => Promise<unknown>

/** Runs a script that serves MCP over stdio for as long as `use` takes. */
export async function withMcpServer<T>(
  script: string,
  place: Place,
  signal: AbortSignal,
  use: (call: CallTool) => Promise<T>,
): Promise<T> {
  // In a group of its own, so that whatever the launcher starts can be ended with it.
  const server = spawn('bash', [script], { ...place, detached: true })
  const failed = (what: string) => new InterkitError('APP_FAILED', `${script} ${what}. Run it by hand to see why.`)
  let complaint = ''
  server.stderr.on('data', (chunk) => {
    complaint = `${complaint}${chunk}`.slice(-MAX_QUOTED_LENGTH)
  })
  // A server that has gone is reported by `ended`.
  server.stdin.on('error', () => {})
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener('abort', () => reject(tooSlow(script)))
    server.on('error', ({ message }) => reject(failed(`could not start (${message})`)))
    server.on('close', (code) =>
      reject(failed(`ended early (${complaint.trim().split('\n').at(-1) || `exit code ${code}`})`)),
    )
  })

  const messages = messagesIn(server.stdout.setEncoding('utf8'), script)
  const send = (message: object) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`)
  let lastId = 0

  async function request(method: string, params: object): Promise<unknown> {
    send({ id: ++lastId, method, params })
    for (let next = await messages.next(); !next.done; next = await messages.next()) {
      const message = next.value
      if (!v.is(ResponseSchema, message) || message.id !== lastId) continue
      if ('result' in message) return message.result
      throw failed(`refused ${method} (${message.error.message.slice(0, MAX_QUOTED_LENGTH)})`)
    }
    return ended
  }

  const call: CallTool = async (name, input) => {
    const result = await request('tools/call', { name, arguments: input })
    const { content, isError } = parseFeed(ToolResultSchema, result, "an MCP tool's result")
    if (isError) throw failed(`failed in ${name} (${content[0].text.slice(0, MAX_QUOTED_LENGTH)})`)
    return jsonIn(content[0].text)
  }

  async function converse(): Promise<T> {
    await request('initialize', HELLO)
    send({ method: 'notifications/initialized' })
    return use(call)
  }

  // Ctrl-C does not reach another group. Listening takes away the signal's usual effect, so it is raised again.
  function interrupt(name: NodeJS.Signals): void {
    endGroup(server.pid)
    if (process.listenerCount(name) === 0) process.kill(process.pid, name)
  }

  try {
    for (const name of INTERRUPTS) process.once(name, interrupt)
    return await Promise.race([converse(), ended])
  } finally {
    for (const name of INTERRUPTS) process.off(name, interrupt)
    endGroup(server.pid)
    for (const stream of [server.stdin, server.stdout, server.stderr]) stream.destroy()
  }
}

async function* messagesIn(output: AsyncIterable<string>, script: string): AsyncGenerator<unknown> {
  let [unfinished, size] = ['', 0]
  for await (const chunk of output) {
    size += Buffer.byteLength(chunk)
    if (size > MAX_FEED_BYTES) throw tooLarge(`The output of ${script}`)
    const lines = chunk.split('\n')
    lines[0] = unfinished + lines[0]
    unfinished = lines.pop() ?? ''
    // A launcher that installs its dependencies prints other lines first.
    yield* lines.filter((line) => line.startsWith('{')).map(jsonIn)
  }
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

function endGroup(pid: number | undefined): void {
  try {
    if (pid !== undefined) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL')
  } catch {
    // It has ended by itself.
  }
}
