// One file holds a session with its subagents. A fork copies the events with their ids, under a later start.

import type { FactSet } from '../../model/fact-set.ts'
import { FactWriter, type Place, tokenCount } from '../../model/fact-writer.ts'
import { ClaimRank, MAIN, UNDATED } from '../../model/facts.ts'
import { noSkippedLines, type SkippedLines } from '../../model/skipped.ts'
import type { LineReader } from '../../model/source.ts'
import { totalTokens } from '../../model/tokens.ts'
import { asLabel, asObject, type JsonObject, textIn } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { eachKind, type ModelTotal, type Reply, shareOut, tokensOf, totalsOf } from './usage.ts'
import { COPILOT, vocabulary } from './vocabulary.ts'

export interface EventsState {
  skipped: SkippedLines
  sessionId: string
  openedAt: number
  lastAt: number
  model: string | null
  cwd: string | null
  branch: string | null
  /** Whether the client that is running writes a record of each request. */
  hasRecords: boolean
  /** Whether the compaction under way has had such a record. */
  isCompactionRecorded: boolean
  replies: Reply[]
  /** As of the last exit. */
  totals: ModelTotal[]
  /** The main thread's turn, while it has no reply. */
  turn: [id: string, at: number] | null
  /** The event that started each call that has not ended, since some providers repeat their ids. */
  calls: [toolCallId: string, eventId: string][]
}

const MAX_OPEN_CALLS = 256
/** Older clients give a command's exit code only here. */
const SHELL_ENDING = /<shellId: \S+ completed with exit code (-?\d+)>$/

export class EventsReader implements LineReader {
  readonly state: EventsState
  readonly #write: FactWriter

  constructor(path: string, facts: FactSet, state?: EventsState) {
    this.#write = new FactWriter({ name: COPILOT, vocabulary }, facts)
    this.state = state ?? {
      skipped: noSkippedLines(),
      sessionId: path.split(/[\\/]/).at(-2) ?? path,
      openedAt: UNDATED,
      lastAt: UNDATED,
      model: null,
      cwd: null,
      branch: null,
      hasRecords: false,
      isCompactionRecorded: false,
      replies: [],
      totals: [],
      turn: null,
      calls: [],
    }
  }

  read(event: JsonObject): void {
    const { state } = this
    const data = asObject(event.data)
    state.lastAt = readTimestamp(event.timestamp) ?? state.lastAt
    state.openedAt ||= state.lastAt
    const id = asLabel(event.id) ?? `${state.sessionId}:${state.lastAt}`
    const place = this.#place(asLabel(event.agentId ?? data.parentToolCallId) ?? MAIN, state.lastAt)
    if (place.owner.agentId === MAIN) this.#followMainThread(event.type, id, data, place)

    if (event.type === 'session.usage_record') this.#readRecord(id, asObject(data.usage), place)
    else if (event.type === 'assistant.message' && !state.hasRecords) this.#readReply(id, data, place)
    else if (event.type === 'session.compaction_complete') this.#readCompaction(id, data, place)
    else if (event.type === 'tool.execution_start') this.#readCall(id, data, place)
    else if (event.type === 'tool.execution_complete') this.#readResult(data, place)
    else if (event.type === 'subagent.started') this.#readSubagent(event, data)
  }

  #followMainThread(type: unknown, id: string, data: JsonObject, place: Place): void {
    const { state } = this
    switch (type) {
      case 'session.start':
      case 'session.resume':
        this.#abandonTurn()
        this.#readStart(data)
        break
      case 'session.context_changed':
        if (data.pendingGitContext !== true) state.branch = asLabel(data.branch)
        this.#enter(asLabel(data.cwd))
        break
      case 'session.model_change':
        state.model = asLabel(data.newModel)
        break
      case 'user.message':
        if ((data.source ?? 'user') === 'user' && data.isAutopilotContinuation !== true) this.#write.prompt(id, place)
        break
      case 'assistant.turn_start':
        state.turn = [id, place.at]
        break
      // A request that was refused cost nothing.
      case 'session.error':
      case 'session.usage_record':
      case 'assistant.message':
        state.turn = null
        break
      case 'abort':
        this.#abandonTurn()
        break
      case 'session.shutdown':
        this.#abandonTurn()
        this.#readTotals(id, data, place)
    }
  }

  #readStart(data: JsonObject): void {
    const { state } = this
    const context = asObject(data.context)
    state.sessionId = asLabel(data.sessionId) ?? state.sessionId
    state.model = asLabel(data.selectedModel) ?? state.model
    state.branch = asLabel(context.branch)
    state.hasRecords = false
    // Replies that are still waiting were lost in a crash, and no later total has them.
    state.replies = []
    this.#enter(asLabel(context.cwd))
  }

  #enter(cwd: string | null): void {
    const { state } = this
    if (cwd === null || cwd === state.cwd) return
    const place = this.#place(MAIN, state.lastAt)
    if (state.cwd === null) this.#write.project(place.owner, cwd, ClaimRank.mainThread)
    else this.#write.move(place, cwd)
    state.cwd = cwd
  }

  #abandonTurn(): void {
    const { turn } = this.state
    if (turn !== null) this.#write.omission(turn[0], this.#place(MAIN, turn[1]))
    this.state.turn = null
  }

  #readRecord(eventId: string, usage: JsonObject, place: Place): void {
    const { state } = this
    const { sourceSessionId, sequence, usageId } = asObject(usage.accounting)
    const id = typeof sequence === 'number' ? `${asLabel(sourceSessionId)}:${sequence}:${asLabel(usageId)}` : eventId
    const kind = usage.interactionType === 'conversation-compaction' ? 'compaction' : 'turn'
    const tokens = tokensOf(usage)
    state.hasRecords = true
    state.isCompactionRecorded ||= kind === 'compaction'
    if (tokens === null) state.skipped.invalidUsage++
    else if (totalTokens(tokens) === 0) this.#write.omission(id, place)
    else this.#write.request(id, place, asLabel(usage.model), tokens, { kind, branch: state.branch })
  }

  /** Counts what is known now. The totals complete it. */
  #readReply(id: string, data: JsonObject, place: Place): void {
    const { replies, model, branch } = this.state
    const apiCallId = asLabel(data.apiCallId)
    const { agentId } = place.owner
    const last = replies.findLast((reply) => reply.agentId === agentId)
    const isPiece = apiCallId !== null && last?.apiCallId === apiCallId
    const reply = isPiece
      ? last
      : { id, apiCallId, agentId, at: place.at, model: asLabel(data.model) ?? model, outputTokens: 0 }
    if (!isPiece) replies.push(reply)
    reply.outputTokens = Math.max(reply.outputTokens, tokenCount(data.outputTokens) || 0)
    const tokens = { ...eachKind(() => 0), outputTokens: reply.outputTokens }
    this.#write.request(reply.id, { ...place, at: reply.at }, reply.model, tokens, { complete: false, branch })
  }

  #readTotals(id: string, data: JsonObject, place: Place): void {
    const { state } = this
    const totals = totalsOf(data.modelMetrics)
    if (totals === null) {
      state.skipped.invalidUsage++
      return
    }
    const shares = state.hasRecords ? [] : shareOut(totals, state.totals, state.replies)
    for (const [index, { reply, model, tokens }] of shares.entries()) {
      const own = reply === undefined ? place : this.#place(reply.agentId, reply.at)
      this.#write.request(reply?.id ?? `${id}:${index}`, own, model, tokens, { branch: state.branch })
    }
    if (totals.length > 0) state.totals = totals
    state.replies = []
  }

  /** Its usage is in no total, and as a rule in no record. */
  #readCompaction(id: string, data: JsonObject, place: Place): void {
    const { state } = this
    const usage = asObject(data.compactionTokensUsed)
    const tokens = tokensOf(usage)
    if (data.success !== false) {
      this.#write.compaction(id, place, {
        cause: data.trigger === undefined ? null : data.trigger === 'manual' ? 'manual' : 'auto',
        tokensBefore: tokenCount(data.preCompactionTokens) || null,
        tokensAfter: tokenCount(data.postCompactionTokens) || null,
      })
    }
    if (state.isCompactionRecorded) state.isCompactionRecorded = false
    else if (tokens === null) state.skipped.invalidUsage++
    else if (totalTokens(tokens) > 0)
      this.#write.request(id, place, asLabel(usage.model) ?? state.model, tokens, {
        kind: 'compaction',
        branch: state.branch,
      })
    else if (data.success !== false) this.#write.omission(id, place)
  }

  #readCall(id: string, data: JsonObject, place: Place): void {
    const { calls } = this.state
    const input = asObject(data.arguments)
    this.#write.call(id, place, { name: data.toolName, input, position: calls.length, agentType: input.agent_type })
    if (calls.push([asLabel(data.toolCallId) ?? '', id]) > MAX_OPEN_CALLS) calls.shift()
  }

  #readResult(data: JsonObject, place: Place): void {
    const call = this.#callOf(data)
    if (call === undefined) return
    this.state.calls = this.state.calls.filter((other) => other !== call)
    const text = textIn(asObject(data.result).content ?? asObject(data.error).message)
    const exitCode = asObject(data.shellExecution).exitCode ?? Number(SHELL_ENDING.exec(text.slice(-200))?.[1] ?? 0)
    const exit = typeof exitCode === 'number' && exitCode !== 0 ? `Exit code ${exitCode}` : null
    this.#write.result(call[1], place, text, data.success === false ? text : exit)
  }

  #readSubagent(event: JsonObject, data: JsonObject): void {
    const agentId = asLabel(event.agentId ?? data.toolCallId)
    if (agentId === null) return
    const place = this.#place(agentId, this.state.lastAt)
    const call = this.#callOf(data)
    this.#write.run(place, { metaType: asLabel(data.agentName) })
    if (call !== undefined) this.#write.dispatch(call[1], place)
  }

  #callOf({ toolCallId }: JsonObject): EventsState['calls'][number] | undefined {
    return this.state.calls.findLast(([id]) => id === toolCallId)
  }

  #place(agentId: string, at: number): Place {
    const { sessionId, openedAt } = this.state
    return { owner: { source: COPILOT, sessionId, agentId, evidence: ClaimRank.mainThread, openedAt }, at }
  }
}
