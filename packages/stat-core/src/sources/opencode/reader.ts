// The lines are a session, then each of its messages followed by that message's parts. A fork copies messages under new
// ids and names no original, but keeps their times. So every id here is made from a time.

import type { FactSet } from '../../model/fact-set.ts'
import { areCounts, FactWriter, type Place, tokenCount } from '../../model/fact-writer.ts'
import { type Claim, ClaimRank, MAIN, UNDATED } from '../../model/facts.ts'
import { damagedLines, noSkippedLines } from '../../model/skipped.ts'
import type { LineReader } from '../../model/source.ts'
import { promptTokens, type Tokens, totalTokens } from '../../model/tokens.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject, textIn } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { OPENCODE, vocabulary } from './vocabulary.ts'

interface Session {
  owner: Claim
  parentAgentId: string | null
  version: string
  /** Whether a model wrote its title, and that is yet to be noted. The request is recorded nowhere. */
  owesTitle: boolean
  /** A reply that never ended. It may be on its way, until another follows it. */
  unfinished: Place | null
}

const UNTITLED = 'New session - '
const BEFORE_TOTALS = /^(?:0|1\.[01])\./

/** From the parent up. A subagent is a session of its own, and the last of these is the one that a person started. */
export function ancestorsOf(parent: unknown, parentOf: (id: string) => unknown): string[] {
  const ancestors: string[] = []
  for (let id = asLabel(parent); id !== null && !ancestors.includes(id); id = asLabel(parentOf(id))) ancestors.push(id)
  return ancestors
}

export class RowsReader implements LineReader {
  readonly state = { skipped: noSkippedLines() }
  readonly #write: FactWriter
  #bookmark: string | undefined
  #session: Session | null = null
  #message: JsonObject = {}
  #parts: JsonObject[] = []

  constructor(facts: FactSet) {
    this.#write = new FactWriter({ name: OPENCODE, vocabulary }, facts)
  }

  /** Damage is counted only while it is read, so a damaged database is read whole each time. */
  get bookmark(): string | undefined {
    return damagedLines(this.state.skipped) === 0 ? this.#bookmark : undefined
  }

  read(line: JsonObject): void {
    if (line.role === undefined && line.type !== undefined) {
      this.#parts.push(line)
      return
    }
    this.finish()
    if (isObject(line.session)) this.#readSession(line.session, asArray(line.ancestors).map(asLabel))
    else if (typeof line.bookmark === 'string') this.#bookmark = line.bookmark
    else if (typeof line.unread === 'number') this.state.skipped.invalidUsage += line.unread
    else this.#message = line
  }

  /** Reads the message whose parts have all come. */
  finish(): void {
    const [session, message, parts] = [this.#session, this.#message, this.#parts]
    this.#message = {}
    this.#parts = []
    if (session === null) return
    const place = { owner: session.owner, at: readTimestamp(asObject(message.time).created) ?? UNDATED }
    if (message.role === 'user') this.#readPrompt(session, parts, place)
    else if (message.role === 'assistant') this.#readReply(session, message, parts, place)
  }

  #readSession(row: JsonObject, ancestors: (string | null)[]): void {
    const id = asLabel(row.id) ?? 'unknown'
    const root = ancestors.at(-1) ?? null
    const owner = {
      source: OPENCODE,
      sessionId: root ?? id,
      agentId: root === null ? MAIN : id,
      evidence: ClaimRank.mainThread,
      openedAt: readTimestamp(row.created) ?? UNDATED,
    }
    this.#write.project(owner, row.directory, root === null ? ClaimRank.mainThread : ClaimRank.subagentFile)
    this.#session = {
      owner,
      parentAgentId: ancestors.length > 1 ? (ancestors[0] ?? null) : null,
      version: asLabel(row.version) ?? '',
      owesTitle: root === null && asLabel(row.title)?.startsWith(UNTITLED) === false,
      unfinished: null,
    }
  }

  #readPrompt(session: Session, parts: JsonObject[], place: Place): void {
    const id = String(place.at)
    const compaction = parts.find(({ type }) => type === 'compaction')
    if (compaction !== undefined) this.#write.compaction(id, place, { cause: compaction.auto ? 'auto' : 'manual' })
    if (place.owner.agentId !== MAIN || !parts.some(({ type, synthetic }) => type === 'text' && !synthetic)) return
    this.#write.prompt(id, place)
    // A fork takes its original's title.
    if (session.owesTitle && place.at >= place.owner.openedAt) this.#write.omission(`${id}:title`, place)
    session.owesTitle = false
  }

  #readReply(session: Session, reply: JsonObject, parts: JsonObject[], place: Place): void {
    const model = asLabel(reply.modelID)
    const kind = reply.summary === true ? 'compaction' : 'turn'
    // A message keeps only its last step's counts.
    const steps = parts.filter(({ type }) => type === 'step-finish')
    const counts = (steps.length > 1 ? steps : [reply]).map((step) => tokensOf(step.tokens, model, session.version))
    for (const tokens of counts) {
      if (tokens === null) this.state.skipped.invalidUsage++
      else if (totalTokens(tokens) > 0) {
        const id = [place.at, model, promptTokens(tokens), tokens.outputTokens].join(':')
        this.#write.request(id, place, model, tokens, { kind })
      }
    }

    if (session.unfinished !== null) this.#write.omission(String(session.unfinished.at), session.unfinished)
    session.unfinished = null
    // Without a step, no model answered: the request was refused, or the message stands for a command that a person ran.
    const wasSent =
      parts.some(({ type }) => type === 'step-start') || asObject(reply.error).name === 'MessageAbortedError'
    if (wasSent && counts.every((tokens) => tokens !== null && totalTokens(tokens) === 0)) {
      if (asObject(reply.time).completed === undefined) session.unfinished = place
      else this.#write.omission(String(place.at), place)
    }

    if (place.owner.agentId !== MAIN && kind === 'turn')
      this.#write.run(place, {
        hintedType: asLabel(reply.agent ?? reply.mode),
        metaParentAgentId: session.parentAgentId,
      })
    for (const [position, part] of parts.entries()) if (part.type === 'tool') this.#readCall(part, position, place)
  }

  #readCall(part: JsonObject, position: number, reply: Place): void {
    const id = `${reply.at}:${asLabel(part.callID)}`
    const { status, input, output, error, metadata, time } = asObject(part.state)
    // Its input is still on its way.
    if (status === 'pending') return
    const agentType = asObject(input).subagent_type
    this.#write.call(id, reply, { name: part.tool, input: asObject(input), position, agentType })

    const { sessionId, exit } = asObject(metadata)
    const agentId = part.tool === 'task' ? asLabel(sessionId) : null
    if (agentId !== null) this.#write.dispatch(id, { ...reply, owner: { ...reply.owner, agentId } })
    const ended = { ...reply, at: readTimestamp(asObject(time).end) ?? reply.at }
    if (status === 'error') this.#write.result(id, ended, textIn(error), textIn(error).replace(/^Error: /, ''))
    else if (status === 'completed')
      this.#write.result(id, ended, textIn(output), typeof exit === 'number' && exit !== 0 ? `Exit code ${exit}` : null)
  }
}

function tokensOf(counts: unknown, model: string | null, version: string): Tokens | null {
  if (!isObject(counts)) return null
  const reasoning = tokenCount(counts.reasoning)
  const tokens = {
    inputTokens: tokenCount(counts.input),
    outputTokens: tokenCount(counts.output),
    cacheWrite5mTokens: tokenCount(asObject(counts.cache).write),
    cacheWrite1hTokens: 0,
    cacheReadTokens: tokenCount(asObject(counts.cache).read),
  }
  // Older releases passed on the provider's output count, which includes reasoning unless it is Google's.
  const hasReasoning =
    counts.total === undefined
      ? BEFORE_TOTALS.test(version) && tokens.outputTokens >= reasoning && !model?.includes('gemini')
      : counts.total === totalTokens(tokens)
  if (!hasReasoning) tokens.outputTokens += reasoning
  return areCounts(tokens) ? tokens : null
}
