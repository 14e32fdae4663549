// The counting rules. Newer clients write a record for each request. All write running totals, and repeat them.

import { exactKey, roughKey } from '../../model/accounts.ts'
import { digest } from '../../support/digest.ts'
import { asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { type Counts, chargeOf, digestOf, readCounts, sumOfCounts } from './counts.ts'
import { inheritanceOf } from './relatives.ts'
import { isLeftToParent, omit, type Rollout } from './rollout.ts'
import { remember } from './state.ts'
import { originOf } from './thread.ts'

const UNNAMED_MODEL = 'unknown'
const NO_TURN = 'no-turn'

export function readRecord(rollout: Rollout, record: JsonObject, at: number): void {
  const { state, thread } = rollout
  const { turn } = state
  const counts = readCounts(record.usage)
  if (counts === null) {
    state.skipped.invalidUsage++
    return
  }
  const turnId = asLabel(record.turn_id) ?? turn.id ?? NO_TURN
  const id = digest(asLabel(record.response_id) ?? '', digestOf(readCounts(record.thread_token_usage) ?? counts))
  // A change of model may start a compaction, which the old model runs, though its record names the new one.
  const named = asLabel(record.model)
  const model = turn.hasContext ? (named ?? state.model) : (modelSoFar(rollout) ?? named)
  // A stream that was dropped and tried again leaves only a repeat. So does a compaction by another provider.
  if (state.wasRepeated && turn.hasContext && thread.provider === 'openai') omit(rollout, `dropped:${turnId}:${id}`, at)
  if (turn.id === null || turn.id === turnId) turn.hasRecord = true
  addRequest(rollout, exactKey(turnId, id), counts, model, at)
}

export function readTokenCount(rollout: Rollout, { info }: JsonObject, at: number): void {
  if (!isObject(info)) return
  const { state, thread, relatives } = rollout
  const last = readCounts(info.last_token_usage)
  const totals = readCounts(info.total_token_usage)
  if (last === null || totals === null) {
    if (!state.turn.hasRecord) state.skipped.invalidUsage++
    return
  }
  const { totalInput, turn, compaction } = state
  const id = digestOf(totals)
  const isEmpty = sumOfCounts(last) === 0
  const isRepeat = state.totals.lastIndexOf(id) >= 0
  if (!isRepeat) remember(state.totals, id)
  state.totalInput = totals[0]
  state.wasRepeated = isRepeat && !isEmpty

  const { total_tokens: estimate } = asObject(info.last_token_usage)
  if (isEmpty && compaction !== null && Number.isSafeInteger(estimate))
    compaction.tokensAfter ??= (estimate as number) || null
  if (isRepeat || turn.hasRecord) return
  // A migration drops the turns that were rolled back, and the totals then jump.
  if (thread.isPaginated && totalInput !== null && totals[0] - last[0] > totalInput)
    omit(rollout, rollbackId(digestOf(totals.map((total, index) => total - (last[index] ?? 0)) as Counts)), at)
  if (isEmpty || (totalInput === null && isInherited(rollout, totals, last)) || isLeftToParent(rollout, 'request'))
    return

  // A copy keeps the turn and the totals, while separate requests with equal counts differ in turn or in origin.
  addRequest(rollout, roughKey(turn.id ?? originOf(thread, relatives), id), last, modelSoFar(rollout), at)
}

/** The withdrawn turns were billed, and this form of the file still has them. */
export function readRollback(rollout: Rollout, at: number): void {
  const totals = rollout.state.totals.at(-1)
  if (totals !== undefined) omit(rollout, rollbackId(totals), at, 0)
}

function rollbackId(totals: number): string {
  return `rollback:${totals}`
}

/** A fork's first request may fail, and its first count then repeats the last of the history that it goes on from. */
function isInherited({ thread: { base, expectsRecords }, relatives }: Rollout, totals: Counts, last: Counts): boolean {
  if (base === null) return false
  const inherited = inheritanceOf(base, relatives)
  if (inherited.totals !== null) return digestOf(inherited.totals) === digestOf(totals)
  // The clients that carry a total on into such a fork also write records, so a count without one is no request.
  return !inherited.isWhole && (expectsRecords || totals[0] > last[0])
}

function modelSoFar({ state, thread: { base }, relatives }: Rollout): string | null {
  if (state.model === null && base !== null && state.lastRequest === null)
    state.model = inheritanceOf(base, relatives).model
  return state.model
}

function addRequest(rollout: Rollout, key: string, counts: Counts, model: string | null, at: number): void {
  const { state, thread, facts } = rollout
  const charge = chargeOf(counts, model ?? UNNAMED_MODEL, state.tier, state.webSearches)
  if (charge === null) {
    state.skipped.invalidUsage++
    return
  }
  state.lastRequest = {
    key,
    kind: 'turn',
    owner: thread.owner,
    at,
    startedAt: Math.min(state.repliedAt ?? at, at),
    complete: true,
    charges: [charge],
    requestedModel: null,
    branch: thread.branch,
    skill: null,
  }
  facts.requests.add(state.lastRequest)
  state.repliedAt = null
  state.webSearches = 0
  state.wasRepeated = false
}
