import type { FactSet } from '../../model/fact-set.ts'
import { blankRun, ClaimRank, MAIN, UNDATED } from '../../model/facts.ts'
import { countUnknownType } from '../../model/skipped.ts'
import type { LineReader, Relatives } from '../../model/source.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { linkSubagent, readCall, readExecution, readOutput, readWebSearch } from './calls.ts'
import { readLimits } from './limits.ts'
import { rolloutIdOf } from './relatives.ts'
import { readRecord, readRollback, readTokenCount } from './requests.ts'
import { omit, type Rollout } from './rollout.ts'
import { initialState, type RolloutState } from './state.ts'
import { noteAncestor, readThread } from './thread.ts'
import { abortTurn, endTurn, readCompaction, readPrompt, readTurnContext, startTurn } from './turns.ts'

/** Reads the payload of one kind of line. */
export type Handler = (rollout: Rollout, payload: JsonObject, at: number) => void

const table = (handlers: Record<string, Handler>): ReadonlyMap<unknown, Handler> => new Map(Object.entries(handlers))

const LINES = table({
  session_meta: ({ thread }, meta) => noteAncestor(thread, meta),
  turn_context: readTurnContext,
  token_usage_record: readRecord,
  compacted: readCompaction,
})

const RESPONSE_ITEMS = table({
  function_call: readCall,
  custom_tool_call: readCall,
  function_call_output: readOutput,
  custom_tool_call_output: readOutput,
  web_search_call: readWebSearch,
})

const EVENTS = table({
  task_started: startTurn,
  task_complete: endTurn,
  turn_aborted: abortTurn,
  thread_rolled_back: (rollout, _, at) => readRollback(rollout, at),
  user_message: (rollout, { message }, at) => readPrompt(rollout, textOf(message), at),
  thread_settings_applied({ state }, { thread_settings }) {
    state.tier = asLabel(asObject(thread_settings).service_tier)
  },
  token_count(rollout, event, at) {
    readTokenCount(rollout, event, at)
    readLimits(rollout, event, at)
  },
})

const COMPLETED_ITEMS = table({
  CommandExecution: (rollout, { item }) => readExecution(rollout, asObject(item)),
  UserMessage: (rollout, { item }, at) => readPrompt(rollout, textOfItem(item), at),
  SubAgentActivity(rollout, { item }, at) {
    const { kind, id, agent_thread_id } = asObject(item)
    if (kind === 'started') linkSubagent(rollout, asLabel(id), asLabel(agent_thread_id), at)
  },
})

/** Types of line that hold nothing for the ledger. Any other unread type is reported. */
const IGNORED_LINE_TYPES: ReadonlySet<unknown> = new Set(['world_state', 'inter_agent_communication_metadata'])

/** By the `type` of a line, of its payload and of that one's item. `null` if it holds nothing, `undefined` if unknown. */
export function handlerOf(type: unknown, payloadType: unknown, itemType: unknown): Handler | null | undefined {
  if (type === 'response_item') return RESPONSE_ITEMS.get(payloadType) ?? null
  if (type !== 'event_msg') return IGNORED_LINE_TYPES.has(type) ? null : LINES.get(type)
  return (payloadType === 'item_completed' ? COMPLETED_ITEMS.get(itemType) : EVENTS.get(payloadType)) ?? null
}

/** Turns the lines of one rollout into facts. */
export class RolloutReader implements LineReader {
  readonly state: RolloutState
  readonly #path: string
  readonly #facts: FactSet
  readonly #relatives: Relatives
  #rollout: Rollout | null

  constructor(path: string, facts: FactSet, relatives: Relatives, state: RolloutState = initialState()) {
    this.state = state
    this.#path = path
    this.#facts = facts
    this.#relatives = relatives
    this.#rollout = state.thread && { state, thread: state.thread, facts, relatives }
  }

  read(line: JsonObject): void {
    const { type, payload } = line
    const at = readTimestamp(line.timestamp)
    if (!isObject(payload)) {
      this.#readBareLine(line, at)
      return
    }
    if (type === 'session_meta' && this.#rollout === null) this.#open(payload, at)
    const handler = handlerOf(type, payload.type, asObject(payload.item).type)
    if (handler === undefined) countUnknownType(this.state.skipped, (asLabel(type) ?? '(none)').slice(0, 64))
    else if (handler !== null) this.handle(handler, payload, at)
  }

  handle(handler: Handler, payload: JsonObject, at: number | null): void {
    const { state } = this
    handler(this.#rollout ?? this.#open({}, at), payload, at ?? state.latestAt)
    if (at !== null && at > state.latestAt) state.latestAt = at
  }

  finish(): void {
    const { thread, latestAt } = this.state
    if (thread === null || latestAt === UNDATED) return
    this.#facts.runs.add({ ...blankRun(thread.owner), startedAt: thread.owner.openedAt || null, endedAt: latestAt })
  }

  #open(meta: JsonObject, time: number | null): Rollout {
    const { state } = this
    const at = time ?? UNDATED
    const id = asLabel(meta.id) ?? rolloutIdOf(this.#path) ?? this.#path.replace(/^.*[\\/]|\.jsonl.*$/gi, '')
    const [thread, run] = readThread(id, meta, at, this.#relatives)
    state.thread = thread
    state.latestAt = at
    state.cwd = asLabel(meta.cwd)
    state.ownCwd = state.cwd
    this.#facts.runs.add(run)
    if (state.cwd !== null) {
      const evidence = run.agentId === MAIN ? ClaimRank.mainThread : ClaimRank.subagentFile
      this.#facts.sessions.add({ id: run.sessionId, project: state.cwd, evidence, seenAt: at })
    }
    this.#rollout = { state, thread, facts: this.#facts, relatives: this.#relatives }
    return this.#rollout
  }

  /** The first clients wrote a header and then the conversation, with no times and no usage. */
  #readBareLine(line: JsonObject, at: number | null): void {
    const { state } = this
    if (this.#rollout === null && line.type === undefined) this.#open(line, at)
    if (this.#rollout !== null && line.role === 'assistant')
      omit(this.#rollout, `bare:${this.#rollout.thread.id}:${state.calls++}`, state.latestAt)
    else if (line.payload !== undefined || LINES.has(line.type)) state.skipped.broken++
  }
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

function textOfItem(item: unknown): string {
  return asArray(asObject(item).content)
    .map((part) => textOf(asObject(part).text))
    .join('')
}

export function promptIn(line: JsonObject): string | null {
  const { type, message, item } = asObject(line.payload)
  if (type === 'user_message') return textOf(message)
  return type === 'item_completed' && asObject(item).type === 'UserMessage' ? textOfItem(item) : null
}
