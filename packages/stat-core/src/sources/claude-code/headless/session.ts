import { roughKey, type Settlement, settledKey } from '../../../model/accounts.ts'
import type { FactSet } from '../../../model/fact-set.ts'
import { blankRun, type Claim, ClaimRank, MAIN, type ToolUse, UNDATED } from '../../../model/facts.ts'
import type { SkippedLines } from '../../../model/skipped.ts'
import { addQuantities, type Charge, noQuantities, promptTokens, totalTokens } from '../../../model/tokens.ts'
import { sumOf } from '../../../support/collections.ts'
import { digest } from '../../../support/digest.ts'
import { asArray, asCount, asLabel, asObject, type JsonObject } from '../../../support/json.ts'
import { readTimestamp } from '../../../time/timestamps.ts'
import { readCharges } from '../charges.ts'
import { readModelUsage } from '../model-usage.ts'
import { readCompaction } from '../records.ts'
import type { RunTracker } from '../run-tracker.ts'
import { readToolResult, readToolUse } from '../tool-blocks.ts'
import { CLAUDE_CODE, NOT_ITEMISED_AGENT, vocabulary } from '../vocabulary.ts'
import { type Bill, type Owed, type Reply, settle } from './settle.ts'

/** What is remembered of one session's output. Plain JSON. */
export interface OutputState {
  sessionId: string
  /** The main thread's, as the client asked for it. */
  model: string
  latestAt: number
  toolUses: number
  /** The subagent that each call started. */
  agents: [dispatchId: string, agentId: string][]
  replies: Reply[]
  bill: Bill | null
  owed: Owed
  /** The last result's running total. */
  total: Owed
}

/** Of results in a row, each of which may also be imported alone. Every key holds them. */
const REMEMBERED_RESULTS = 16

export function initialOutputState(sessionId: string): OutputState {
  const model = 'unknown'
  return { sessionId, model, latestAt: UNDATED, toolUses: 0, agents: [], replies: [], bill: null, owed: [], total: [] }
}

/** Reads what `claude -p` and the Agent SDK print of one session. Its transcript, where there is one, counts instead. */
export class SessionOutput {
  readonly #state: OutputState
  readonly #facts: FactSet
  readonly #runs: RunTracker
  readonly #skipped: SkippedLines
  readonly #undatedCalls = new Map<string, ToolUse>()

  constructor(state: OutputState, facts: FactSet, runs: RunTracker, skipped: SkippedLines) {
    this.#state = state
    this.#facts = facts
    this.#runs = runs
    this.#skipped = skipped
  }

  read(line: JsonObject): void {
    const state = this.#state
    // Results come in a row when a subagent outlives its turn, and only together do they cover the replies above.
    if (line.type === 'assistant' || line.type === 'user') this.#settle()
    const at = readTimestamp(line.timestamp ?? line.written_at) ?? state.latestAt
    if (state.latestAt === UNDATED && at !== UNDATED) this.#dateOpening(at)
    state.latestAt = Math.max(state.latestAt, at)

    if (line.type === 'assistant' || line.type === 'user') this.#readMessage(line, at)
    else if (line.type === 'result') this.#readResult(line, at)
    else if (line.subtype === 'init') this.#readStart(line, at)
    else if (line.subtype === 'task_started') this.#readTask(line, at)
    else if (line.subtype === 'compact_boundary') {
      const { trigger, pre_tokens: preTokens, post_tokens: postTokens } = asObject(line.compact_metadata)
      const owner = this.#claim(this.#agentOf(line))
      this.#facts.compactions.add(readCompaction(asLabel(line.uuid), { trigger, preTokens, postTokens }, owner, at))
    }
  }

  /** Replies that no result follows are counted as they stand, and as incomplete. */
  finish(): void {
    this.#settle()
    this.#dateOpening(UNDATED)
    this.#report(this.#state.replies)
  }

  #readStart(line: JsonObject, seenAt: number): void {
    const state = this.#state
    const project = asLabel(line.cwd)
    if (project !== null) this.#facts.sessions.add({ id: state.sessionId, project, evidence: ClaimRank.echo, seenAt })
    state.model = asLabel(line.model) ?? state.model
  }

  #readTask(line: JsonObject, at: number): void {
    const [dispatchId, agentId] = [asLabel(line.tool_use_id), asLabel(line.task_id)]
    if (line.task_type !== 'local_agent' || dispatchId === null || agentId === null) return
    // It may print nothing more, but the result covers it, so it must not count as missing.
    this.#claim(this.#link(dispatchId, agentId))
    this.#runs.noteActivity(at)
  }

  #agentOf(line: JsonObject): string {
    const dispatchId = asLabel(line.parent_tool_use_id)
    if (dispatchId === null) return MAIN
    return this.#startedBy(dispatchId) ?? this.#link(dispatchId, asLabel(line.agent_id) ?? dispatchId)
  }

  #startedBy(dispatchId: string): string | undefined {
    return this.#state.agents.find(([known]) => known === dispatchId)?.[1]
  }

  #link(dispatchId: string, agentId: string): string {
    const { agents, sessionId, latestAt } = this.#state
    agents.push([dispatchId, agentId])
    const run = blankRun({ source: CLAUDE_CODE, sessionId, agentId })
    this.#facts.runs.add({ ...run, dispatchId, dispatchSeenAt: latestAt })
    return agentId
  }

  #readMessage(line: JsonObject, at: number): void {
    const message = asObject(line.message)
    const owner = this.#claim(this.#agentOf(line))
    this.#runs.noteActivity(at)
    const charges = line.type === 'assistant' ? this.#chargesOf(message.usage, message.model) : null
    if (charges !== null) {
      const id = asLabel(line.request_id) ?? `${asLabel(message.id) ?? asLabel(line.uuid)} ${promptTokens(charges[0])}`
      this.#note({ id, agentId: owner.agentId, at, charges, complete: asLabel(message.stop_reason) !== null })
    }
    for (const block of asArray(message.content).map(asObject)) {
      const [useId, resultId] = [asLabel(block.id), asLabel(block.tool_use_id)]
      if (block.type === 'tool_use' && useId !== null) {
        const use = readToolUse(block, { owner, at, position: this.#state.toolUses++ })
        if (at === UNDATED) this.#undatedCalls.set(useId, use)
        else this.#facts.addToolCall({ id: useId, use, result: null }, vocabulary)
      } else if (block.type === 'tool_result' && resultId !== null) {
        const result = readToolResult(block, line, owner.evidence, at)
        this.#facts.addToolCall({ id: resultId, use: null, result }, vocabulary)
        this.#readLastReply(resultId, asObject(line.tool_use_result), at)
      }
    }
  }

  /** A reply is printed once for each of its blocks. */
  #note(reply: Reply): void {
    const known = this.#state.replies.findLast(({ id }) => id === reply.id)
    if (known === undefined) this.#state.replies.push(reply)
    else if (reply.charges[0].outputTokens >= known.charges[0].outputTokens) Object.assign(known, reply)
  }

  /** A subagent's last reply is seldom printed, but the result of its call has that reply's usage. */
  #readLastReply(dispatchId: string, outcome: JsonObject, at: number): void {
    const named = asLabel(outcome.agentId)
    if (named === null || outcome.usage === undefined) return
    const agentId = this.#startedBy(dispatchId) ?? this.#link(dispatchId, named)
    const last = this.#state.replies.findLast((reply) => reply.agentId === agentId)
    const model = last?.charges[0].model ?? asLabel(outcome.resolvedModel)
    const charges = model === null ? null : this.#chargesOf(outcome.usage, model)
    if (charges === null) return
    const isPrinted = last !== undefined && promptTokens(last.charges[0]) === promptTokens(charges[0])
    this.#note({ id: isPrinted ? last.id : dispatchId, agentId, at, charges, complete: true })
  }

  #readResult(line: JsonObject, at: number): void {
    const state = this.#state
    const main = this.#chargesOf(line.usage, state.model)?.[0] ?? noCharge(state.model)
    const total = readModelUsage(line.modelUsage)
    const stated = line.model_usage_since_last_result
    const added = stated === undefined ? total : readModelUsage(stated)
    if (total === null || added === null) {
      this.#skipped.invalidUsage++
      return
    }
    // With no word on what is new, a total runs on from the last one only if it has room for that and this turn.
    const runsOn = stated === undefined && tokensIn(total) >= tokensIn(state.total) + totalTokens(main)
    // One that pays for its own turn stands alone, so that it has the same keys in any log.
    if (state.replies.length === 0 && tokensIn(added) >= totalTokens(main)) this.#settle()
    if (runsOn) this.#owe(state.total, -1)
    // The first clients give no totals by model.
    this.#owe(line.modelUsage === undefined ? [[main.model, main]] : added, 1)
    state.total = total

    const { bill } = state
    if (bill !== null) addQuantities(main, bill.main, 1)
    const id = asLabel(line.uuid) ?? `result ${tokensIn(total)}`
    const ids = [...(bill?.ids ?? []), digest(id).toString(36)]
    state.bill = {
      id: bill?.id ?? id,
      statements: (bill?.statements ?? 0) + 1,
      ids: ids.toSpliced(1, Math.max(0, ids.length - REMEMBERED_RESULTS)),
      at,
      main,
      turns: (bill?.turns ?? 0) + (asCount(line.num_turns, 1e9) || 0),
    }
  }

  #owe(models: Owed, sign: 1 | -1): void {
    const { owed } = this.#state
    for (const [model, quantities] of models) {
      if (!owed.some(([known]) => known === model)) owed.push([model, noQuantities()])
      for (const [known, balance] of owed) if (known === model) addQuantities(balance, quantities, sign)
    }
  }

  #settle(): void {
    const state = this.#state
    if (state.bill === null) return
    const printed = state.replies.splice(0)
    this.#report(settle(printed, state.bill, state.owed), { ...state.bill, hasReplies: printed.length > 0 })
    state.bill = null
  }

  #report(replies: readonly Reply[], settlement?: Settlement): void {
    const { sessionId } = this.#state
    for (const { id, agentId, at, charges, complete } of replies) {
      const owner = this.#claim(agentId)
      this.#runs.noteActivity(at)
      if (agentId === NOT_ITEMISED_AGENT) this.#facts.runs.add({ ...blankRun(owner), startedAt: at, endedAt: at })
      const labels = { requestedModel: null, branch: null, skill: null }
      this.#facts.requests.add({
        key: settlement === undefined ? roughKey(sessionId, id) : settledKey(sessionId, id, settlement),
        kind: 'turn',
        owner,
        at,
        startedAt: at,
        complete,
        charges,
        ...labels,
      })
    }
  }

  /** Older clients date only tool results, so what comes before the first takes its time. */
  #dateOpening(at: number): void {
    for (const reply of this.#state.replies) reply.at ||= at
    for (const [id, use] of this.#undatedCalls)
      this.#facts.addToolCall({ id, use: { ...use, at }, result: null }, vocabulary)
    this.#undatedCalls.clear()
  }

  #claim(agentId: string): Claim {
    return this.#runs.claim(this.#state.sessionId, agentId, ClaimRank.echo, UNDATED)
  }

  #chargesOf(usage: unknown, model: unknown): Reply['charges'] | null {
    const charges = readCharges(asObject(usage), model)
    if (charges === 'invalid') this.#skipped.invalidUsage++
    return typeof charges === 'string' ? null : charges
  }
}

function noCharge(model: string): Charge {
  return { ...noQuantities(), model, fast: false, usResidency: false, batch: false }
}

function tokensIn(models: Owed): number {
  return sumOf(models, ([, quantities]) => totalTokens(quantities))
}
