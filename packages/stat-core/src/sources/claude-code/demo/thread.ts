import { getOrAdd } from '../../../support/collections.ts'
import { HOUR, MINUTE } from '../../../time/calendar.ts'
import type { Random } from './random.ts'

export interface DemoSession {
  random: Random
  id: string
  cwd: string
  branch: string
  /** What the client's own total would hold, by model. */
  billed: Map<string, Record<string, number>>
}

export interface DemoCall {
  name: string
  input: object
  resultTokens: number
  seconds: number
  error?: string
  id?: string
}

const BYTES_PER_TOKEN = 4

/** Writes one made-up transcript, keeping its context and cache as the API would. */
export class DemoThread {
  readonly lines: object[] = []
  time: number
  model: string
  context: number
  skill: string | undefined
  readonly #session: DemoSession
  readonly #agentId: string | undefined
  #diagnostics: object | undefined
  #cache = { tokens: 0, model: '', at: 0 }

  constructor(session: DemoSession, start: { time: number; model: string; context: number; agentId?: string }) {
    this.#session = session
    this.#agentId = start.agentId
    this.time = start.time
    this.model = start.model
    this.context = start.context
    this.prompt()
  }

  prompt(): void {
    this.write({ type: 'user', message: { role: 'user', content: 'Demo prompt' } })
  }

  /** As when an MCP server connects in the middle of a session. */
  changeTools(): void {
    this.#cache.tokens = 0
    this.#diagnostics = { cache_miss_reason: { type: 'tools_changed' } }
  }

  write(line: object): void {
    const { random, id: sessionId, cwd, branch: gitBranch } = this.#session
    const timestamp = new Date(this.time).toISOString()
    const agentId = this.#agentId
    this.lines.push({
      isSidechain: agentId !== undefined,
      agentId,
      sessionId,
      cwd,
      gitBranch,
      uuid: random.hex(12),
      timestamp,
      ...line,
    })
  }

  /** One request, then the results of the tools that it calls. */
  turn(calls: DemoCall[], outputTokens: number): void {
    const blocks = this.ask(calls, outputTokens)
    calls.forEach((call, index) => {
      this.time += call.seconds * 1000
      this.answer({ ...call, id: blocks[index] })
    })
  }

  /** Returns the calls' ids. */
  ask(calls: DemoCall[], outputTokens: number): string[] {
    const { random } = this.#session
    const content = calls.map(({ name, input }) => ({ type: 'tool_use', id: `toolu_${random.hex(16)}`, name, input }))
    const usage = this.#bill(outputTokens)
    this.time += 1500 + outputTokens * 14
    const stop_reason = calls.length > 0 ? 'tool_use' : 'end_turn'
    const message = {
      id: `msg_${random.hex(16)}`,
      model: this.model,
      content,
      stop_reason,
      usage,
      diagnostics: this.#diagnostics,
    }
    this.#diagnostics = undefined
    this.write({ type: 'assistant', requestId: `req_${random.hex(16)}`, attributionSkill: this.skill, message })
    this.context += outputTokens
    return content.map(({ id }) => id)
  }

  answer({ id, resultTokens, error }: DemoCall): void {
    const content = error ?? '.'.repeat(resultTokens * BYTES_PER_TOKEN)
    const block = { type: 'tool_result', tool_use_id: id, content, is_error: error !== undefined }
    this.write({ type: 'user', message: { role: 'user', content: [block] } })
    this.context += Math.ceil(content.length / BYTES_PER_TOKEN)
  }

  compact(postTokens: number): void {
    this.ask([], 2400)
    const compactMetadata = { trigger: 'auto', preTokens: this.context, postTokens }
    this.write({ type: 'system', subtype: 'compact_boundary', compactMetadata })
    this.context = postTokens
    this.#cache.tokens = 0
  }

  #bill(output: number): object {
    const isMain = this.#agentId === undefined
    const isWarm = this.#cache.model === this.model && this.time - this.#cache.at < (isMain ? HOUR : 5 * MINUTE)
    const input = 3
    const read = isWarm ? this.#cache.tokens : 0
    const written = this.context - read - input
    const written1h = isMain ? written : 0
    this.#cache = { tokens: read + written, model: this.model, at: this.time }
    addToBill(this.#session, this.model, {
      inputTokens: input,
      outputTokens: output,
      cacheReadInputTokens: read,
      cacheCreationInputTokens: written,
      cacheCreationEphemeral1hInputTokens: written1h,
    })
    return {
      input_tokens: input,
      output_tokens: output,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
      cache_creation: { ephemeral_1h_input_tokens: written1h },
    }
  }
}

export function addToBill({ billed }: DemoSession, model: string, counts: Record<string, number>): void {
  const total = getOrAdd(billed, model, (): Record<string, number> => ({}))
  for (const [name, count] of Object.entries(counts)) total[name] = (total[name] ?? 0) + count
}
