// How turns start and end, with their prompts and compactions, and what they show of requests that left no usage.

import { MAIN } from '../../model/facts.ts'
import { moveTo } from '../../model/moves.ts'
import { promptTokens } from '../../model/tokens.ts'
import { digest } from '../../support/digest.ts'
import { asLabel, isObject, type JsonObject } from '../../support/json.ts'
import { isLeftToParent, omit, placeOf, type Rollout } from './rollout.ts'
import { newTurn } from './state.ts'
import { isYoungerThan } from './thread.ts'

/** Enough to tell two prompts at one place apart, and too few to confirm a guess at what they said. */
const PROMPT_NUMBERS = 2 ** 16

export function startTurn(rollout: Rollout, { turn_id }: JsonObject): void {
  const { state, thread } = rollout
  const { id, isOpen } = state.turn
  // The client was killed. A subagent's copy of its parent's turn is open too.
  if (isOpen && id !== null && id !== turn_id && isYoungerThan(thread, id)) noteCutOff(rollout, state.latestAt)
  enterTurn(rollout, turnIdOf(turn_id), true)
}

export function readTurnContext(rollout: Rollout, context: JsonObject, at: number): void {
  const { state } = rollout
  const id = turnIdOf(context.turn_id)
  // A context without an id belongs to the open turn, unless an older client has taken the file over.
  const isSameTurn = id === null ? state.turn.isOpen && !state.turn.hasRecord : id === state.turn.id
  if (!isSameTurn) enterTurn(rollout, id, false)
  state.turn.hasContext = true
  state.model = asLabel(context.model) ?? state.model
  state.cwd = asLabel(context.cwd) ?? state.cwd
  if (id !== null && isYoungerThan(rollout.thread, id)) noteMove(rollout, at)
  // The oldest clients write a context before each request, and its calls only after its count.
  state.repliedAt = null
}

/** A session may be resumed in another folder. */
function noteMove({ state, thread, facts }: Rollout, at: number): void {
  if (state.cwd === state.ownCwd || thread.owner.agentId !== MAIN) return
  state.ownCwd = state.cwd
  facts.worktrees.add(moveTo(state.cwd, thread.owner.sessionId, at - 1))
}

export function endTurn(rollout: Rollout): void {
  settleCompaction(rollout, rollout.state.turn.hasWork ? 'auto' : 'manual')
  rollout.state.turn.isOpen = false
  rollout.state.turn.hasEnded = true
}

export function abortTurn(rollout: Rollout, event: JsonObject, at: number): void {
  // A copy that stops in the middle of a turn closes it with such a line, which has a start and no end.
  if (event.started_at === undefined || event.completed_at !== undefined) noteCutOff(rollout, at)
  endTurn(rollout)
}

export function readPrompt(rollout: Rollout, text: string, at: number): void {
  const { state, thread, facts } = rollout
  // The oldest clients mark no start, and a subagent's copy of their turn has no context either.
  if (state.turn.hasEnded) enterTurn(rollout, null, false)
  state.turn.hasWork = true
  if (thread.owner.agentId !== MAIN || isLeftToParent(rollout, 'prompt')) return
  facts.prompts.add({ id: `${placeOf(rollout)}:${digest(text) % PROMPT_NUMBERS}`, owner: thread.owner, at })
}

export function readCompaction(rollout: Rollout, line: JsonObject, at: number): void {
  if (isLeftToParent(rollout, 'compaction')) return
  const { state, thread, facts } = rollout
  const { turn, lastRequest } = state
  const id = `compaction:${placeOf(rollout)}:${turn.id === null ? 0 : turn.compactions++}`
  // Another provider is asked for a summary by an ordinary request. OpenAI's own way leaves only a record.
  const isCounted = turn.hasRecord || asLabel(line.message) !== null
  if (isCounted && lastRequest !== null) facts.requests.add({ ...lastRequest, kind: 'compaction' })
  omit(rollout, id, at, isCounted || isObject(line.latest_token_usage_record) ? 0 : 1)

  settleCompaction(rollout, 'auto')
  const tokensBefore = lastRequest && promptTokens(lastRequest.charges[0])
  state.compaction = { id, owner: thread.owner, at, cause: null, tokensBefore, tokensAfter: null }
  facts.compactions.add({ ...state.compaction })
}

/** The lines that follow a compaction show its cause and its result. A fuller sighting wins the merge. */
function settleCompaction({ state, facts }: Rollout, cause: string | null): void {
  if (state.compaction !== null) facts.compactions.add({ ...state.compaction, cause })
  state.compaction = null
}

/** While no tool runs, the client is waiting for a reply. */
function noteCutOff(rollout: Rollout, at: number): void {
  if (rollout.state.openCalls.length === 0) omit(rollout, `cut:${placeOf(rollout)}`, at)
}

function enterTurn(rollout: Rollout, id: string | null, isOpen: boolean): void {
  const { state } = rollout
  settleCompaction(rollout, null)
  state.turn = newTurn(id, isOpen)
  state.openCalls = []
  state.repliedAt = null
  state.webSearches = 0
  state.wasRepeated = false
}

/** A migration numbers the turns that had no id, differently in each copy. */
function turnIdOf(value: unknown): string | null {
  const id = asLabel(value)
  return id === null || /^rollout-\d+$/.test(id) ? null : id
}
