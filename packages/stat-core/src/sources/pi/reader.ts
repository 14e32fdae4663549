// A session file is a tree of entries, and every branch of it was billed. A fork copies entries with their ids and times.

import { exactKey, roughKey } from '../../model/accounts.ts'
import type { FactSet } from '../../model/fact-set.ts'
import { areCounts, FactWriter, type Place, tokenCount } from '../../model/fact-writer.ts'
import { ClaimRank, MAIN, UNDATED } from '../../model/facts.ts'
import { countUnknownType, noSkippedLines, type SkippedLines } from '../../model/skipped.ts'
import type { LineReader } from '../../model/source.ts'
import { type Tokens, totalTokens } from '../../model/tokens.ts'
import { digest } from '../../support/digest.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject, textIn } from '../../support/json.ts'
import { folderOf } from '../../support/text.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { PI, vocabulary } from './vocabulary.ts'

export interface SessionState {
  skipped: SkippedLines
  sessionId: string
  openedAt: number
  lastAt: number
  /** The model in use, which a summary's entry does not name. */
  model: string | null
  /** When the last reply was written. Some providers number their calls anew in each reply. */
  repliedAt: number
}

const WITHOUT_USAGE = ['thinking_level_change', 'context_edit', 'custom', 'custom_message', 'label', 'session_info']

/** Of subagents within subagents. Past it, a line is damage. */
const MAX_DEPTH = 32

export class SessionReader implements LineReader {
  readonly state: SessionState
  readonly #write: FactWriter
  #depth = 0

  constructor(path: string, facts: FactSet, state?: SessionState) {
    this.#write = new FactWriter({ name: PI, vocabulary }, facts)
    this.state = state ?? {
      skipped: noSkippedLines(),
      sessionId: folderOf(path).replace(/^\d[^_]*Z_|\.jsonl$/g, ''),
      openedAt: UNDATED,
      lastAt: UNDATED,
      model: null,
      repliedAt: UNDATED,
    }
  }

  read(entry: JsonObject): void {
    const { state } = this
    const type = asLabel(entry.type) ?? '(none)'
    state.lastAt = readTimestamp(entry.timestamp) ?? state.lastAt
    state.openedAt ||= state.lastAt
    if (type === 'session') state.sessionId = asLabel(entry.id) ?? state.sessionId
    const { sessionId, openedAt, lastAt: at } = state
    const place = { owner: { source: PI, sessionId, agentId: MAIN, evidence: ClaimRank.mainThread, openedAt }, at }

    if (type === 'session') this.#write.project(place.owner, entry.cwd, ClaimRank.mainThread)
    else if (type === 'model_change') state.model = asLabel(entry.modelId)
    else if (type === 'message') this.#readMessage(entry, asObject(entry.message), place)
    else if (type === 'compaction' || type === 'branch_summary') this.#readSummary(entry, place)
    else if (type === 'usage') this.#bill(entry, entry, place, asLabel(entry.model))
    else if (WITHOUT_USAGE.includes(type)) return
    else if (isObject(entry.usage)) state.skipped.invalidUsage++
    else countUnknownType(state.skipped, type)
  }

  #readMessage(entry: JsonObject, message: JsonObject, place: Place): void {
    if (message.role === 'user' && place.owner.agentId === MAIN) this.#write.prompt(String(place.at), place)
    else if (message.role === 'assistant') this.#readReply(entry, message, place)
    else if (message.role === 'toolResult') {
      const text = textIn(message.content)
      // A command's output comes first, and how it ended last.
      const isShell = vocabulary.toolKind(asLabel(message.toolName) ?? '') === 'shell'
      const error = isShell ? (/\n(Command .*)$/.exec(text.slice(-200))?.[1] ?? text) : text
      this.#write.result(this.#callId(message.toolCallId), place, text, message.isError === true ? error : null)
      const subagents = subagentsIn(message)
      for (const [index, subagent] of subagents.entries()) {
        const agentId = digest([place.owner.agentId, place.at, asLabel(message.toolCallId), index].join()).toString(16)
        this.#readSubagent(agentId, subagent, this.#callId(message.toolCallId), place)
      }
      // A tool that asked a model does not say which.
      if (subagents.length === 0 && isObject(message.usage)) this.#bill(entry, message, place, null)
    }
  }

  #readSubagent(agentId: string, { agent, messages }: JsonObject, callId: string, parent: Place): void {
    const { model, repliedAt } = this.state
    if (this.#depth === MAX_DEPTH) {
      this.state.skipped.invalidUsage++
      return
    }
    const owner = { ...parent.owner, agentId }
    this.#write.dispatch(callId, { owner, at: parent.at })
    this.#write.run(
      { owner, at: parent.at },
      { metaType: asLabel(agent), metaParentAgentId: parent.owner.agentId || null },
    )
    this.#depth++
    for (const message of asArray(messages).map(asObject))
      this.#readMessage({ id: agentId }, message, { owner, at: readTimestamp(message.timestamp) ?? parent.at })
    this.#depth--
    Object.assign(this.state, { model, repliedAt })
  }

  #readReply(entry: JsonObject, message: JsonObject, place: Place): void {
    const asked = asLabel(message.model)
    const model = asLabel(message.responseModel) ?? asked
    const wasCut = message.stopReason === 'aborted' || message.stopReason === 'error'
    this.state.model = model
    this.state.repliedAt = place.at
    const wasFree = this.#bill(entry, message, place, model, {
      complete: !wasCut,
      requestedModel: asked === model ? null : asked,
    })
    // A request that was refused cost nothing. One that got as far as a reply did.
    const blocks = asArray(message.content).map(asObject)
    if (wasFree && (blocks.length > 0 || message.stopReason === 'aborted'))
      this.#write.omission(String(place.at), place)
    for (const [position, { type, id, name, arguments: input }] of blocks.entries()) {
      if (type === 'toolCall')
        this.#write.call(this.#callId(id), place, {
          name,
          input: asObject(input),
          position,
          agentType: asObject(input).agent,
        })
    }
  }

  #readSummary(entry: JsonObject, place: Place): void {
    const id = String(place.at)
    const isOwn = entry.fromHook !== true
    if (entry.type === 'compaction')
      this.#write.compaction(id, place, { tokensBefore: tokenCount(entry.tokensBefore) || null })
    if (isObject(entry.usage)) this.#bill(entry, entry, place, isOwn ? this.state.model : null, { kind: 'compaction' })
    else if (isOwn) this.#write.omission(id, place)
  }

  /** Returns whether every count was zero. */
  #bill(
    entry: JsonObject,
    { usage, responseId }: JsonObject,
    place: Place,
    model: string | null,
    details?: Parameters<FactWriter['request']>[4],
  ): boolean {
    const tokens = tokensOf(usage)
    if (tokens === null) this.state.skipped.invalidUsage++
    else if (totalTokens(tokens) === 0) return true
    else this.#write.request(requestId(entry, asLabel(responseId), place.at), place, model, tokens, details)
    return false
  }

  #callId(id: unknown): string {
    return `${this.state.repliedAt}:${asLabel(id)}`
  }
}

/** The extension that comes with pi saves no session for a subagent, but puts its messages in the tool's result. */
function subagentsIn({ toolName, details }: JsonObject): JsonObject[] {
  const results = toolName === 'subagent' ? asArray(asObject(details).results).map(asObject) : []
  return results.filter(({ messages }) => asArray(messages).some((message) => asObject(message).role === 'assistant'))
}

/** The time is part of it, since local servers repeat their ids. */
function requestId(entry: JsonObject, responseId: string | null, at: number): string {
  if (responseId !== null) return `${at}:${responseId}`
  // The first format had no ids. Opening such a file rewrites it with new ones.
  const id = asLabel(entry.id)
  return id === null ? roughKey(String(at), '') : exactKey(String(at), id)
}

function tokensOf(usage: unknown): Tokens | null {
  if (!isObject(usage) || usage.input === undefined) return null
  const cacheWrite1hTokens = tokenCount(usage.cacheWrite1h)
  const tokens = {
    inputTokens: tokenCount(usage.input),
    outputTokens: tokenCount(usage.output),
    cacheWrite5mTokens: Math.max(0, tokenCount(usage.cacheWrite) - cacheWrite1hTokens),
    cacheWrite1hTokens,
    cacheReadTokens: tokenCount(usage.cacheRead),
  }
  return areCounts(tokens) ? tokens : null
}
