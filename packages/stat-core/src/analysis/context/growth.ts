// What is in a prompt, as far as the sizes of a run's prompts show it.

import { type Call, type Run, succeeded, type Turn } from '../../model/session.ts'
import { groupBy, sumOf } from '../../support/collections.ts'

/** A run that opens with more has brought another's history along. */
const LARGEST_OPENING = 80_000
const USUAL_FIXED_PROMPT = 20_000
/** A result with no text is a picture, which takes about as many tokens as this much text. */
const BYTES_LIKE_A_PICTURE = 6000
/** What wraps a result, in tokens. */
const ENVELOPE = 100
const TEXT_ONLY: readonly Call['kind'][] = ['shell', 'edit', 'search', 'list', 'dispatch']

/** Instructions, tools and the opening message: the smallest prompt that the run ever sent. */
export function fixedPromptOf({ turns }: Run): number {
  const least = turns.reduce((least, { context }) => Math.min(least, context || least), turns[0]?.context ?? 0)
  return least > LARGEST_OPENING ? USUAL_FIXED_PROMPT : least
}

/**
 * The tokens that each result added: what the next prompt grew by beyond the reply, shared by size among results that
 * came together. Text has no more tokens than bytes, which bounds a result that came with something else.
 */
export function resultSizesOf({ turns, calls, prompts }: Run): Map<Call, number> {
  const sizes = new Map<Call, number>()
  for (const [index, together] of groupBy(calls, ({ turn }) => turn)) {
    const [turn, next] = [turns[index], turns[index + 1]] as (Turn | undefined)[]
    if (turn === undefined || next === undefined) continue
    const growth = Math.max(0, next.context - turn.context - turn.outputTokens)
    const wasSpokenTo = prompts.some(({ at }) => at > turn.startedAt && at <= next.startedAt)
    const isText = (call: Call) => wasSpokenTo || !succeeded(call) || TEXT_ONLY.includes(call.kind)
    const weightOf = (call: Call) => call.resultBytes || (isText(call) ? 1 : BYTES_LIKE_A_PICTURE)
    const weight = sumOf(together, weightOf)
    for (const call of together) {
      const share = Math.round((growth * weightOf(call)) / weight)
      sizes.set(call, isText(call) ? Math.min(share, call.resultBytes + ENVELOPE) : share)
    }
  }
  return sizes
}
