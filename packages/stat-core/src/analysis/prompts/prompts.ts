import * as v from 'valibot'
import { runsOf, type Session, scopedCostOf, type Turn } from '../../model/session.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { checkOptions } from '../../support/options.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import { rebuildsOf } from '../context/rebuilds.ts'
import { type Filter, type Scope, summariesIn } from '../scope.ts'
import { promptCostsOf } from './prompt-costs.ts'

/** Which prompts to list. */
export interface PromptsOptions extends Filter {
  /** Only this many of the dearest, each with its text. By default all, and the dearest 20 with their text. */
  limit?: number
}

/** One thing that a person asked, with all the work that it set off. */
export interface PromptRow {
  id: string
  sessionId: string
  project: string | null
  at: string | null
  /** Its first 200 characters, and its session's title, from the transcript while that exists. Neither is stored. */
  text: string | null
  sessionTitle: string | null
  /** With its subagents', as is the cost. */
  requests: number
  costUsd: number
  unpricedRequests: number
  subagentCostUsd: number
  /** What writing the cache again cost, over reading it. */
  rebuildCostUsd: number
  /** The largest prompt that the main thread sent for it. */
  contextTokens: number
  /** What made it dear, if anything stands out. */
  reasons: ('cache-rebuilt' | 'subagents' | 'many-requests' | 'large-context')[]
}

/** What each prompt cost. */
export interface PromptsReport {
  timezone: string
  /** Dearest first. */
  rows: PromptRow[]
  /** Of all prompts, listed or not, as are the next two. */
  prompts: number
  costUsd: number
  unpricedRequests: number
  /** The share of that cost which the dearest twentieth made. `null` for fewer than 20. */
  topShare: number | null
  /** Work that follows no known prompt, such as a program's, or that of a transcript which was deleted unread. */
  withoutPromptUsd: number
}

type Costed = [
  ...[id: string, at: number, requests: number, unpriced: number, context: number],
  ...[cost: Nanodollars, subagentCost: Nanodollars, rebuildCost: Nanodollars],
]

const WITH_TEXT = 20
const MANY_REQUESTS = 20
const LARGE_CONTEXT = 100_000

export function summarisePrompts(
  session: Session,
  book: PriceBook,
): { source: string; cost: Nanodollars; prompts: Costed[] } {
  const rebuilds = new Map(
    runsOf(session).flatMap((run) =>
      rebuildsOf(run, book).map(({ index, extraCost }) => [run.turns[index], extraCost]),
    ),
  )
  const prompts = promptCostsOf(session).map(({ id, at, cost, unpriced, turns }): Costed => {
    const [all, own] = [[...turns.values()].flat(), turns.get(session.main) ?? []]
    const context = own.reduce((peak: number, turn: Turn) => Math.max(peak, turn.context), 0)
    const rebuildCost = Math.round(sumOf(all, (turn) => rebuilds.get(turn) ?? 0))
    return [id, at, all.length, unpriced, context, cost, cost - scopedCostOf({ turns: own }).cost, rebuildCost]
  })
  return { source: session.main.source, cost: sumOf(runsOf(session), (run) => scopedCostOf(run).cost), prompts }
}

export async function promptsIn(scope: Scope, options?: PromptsOptions, withText = WITH_TEXT): Promise<PromptsReport> {
  const whole = v.pipe(v.number(), v.safeInteger('must be a whole number'), v.minValue(0, 'must not be negative'))
  const { limit } = checkOptions(v.object({ limit: v.optional(whole) }), options)
  const sessions = await summariesIn(scope, { prompts: summarisePrompts })
  const all = sessions
    .flatMap((session) =>
      session.prompts.prompts.map((costed) => ({ session, costed, at: costed[1], cost: costed[5] })),
    )
    .sort((a, b) => b.cost - a.cost || a.at - b.at || compareText(a.costed[0], b.costed[0]))
  const words = await scope.history.words(
    [...groupBy(all.slice(0, limit ?? withText), ({ session }) => session)].map(([{ id, prompts }, own]) => ({
      sessionId: id,
      source: prompts.source,
      promptsAt: own.map(({ at }) => at),
    })),
  )
  const cost = sumOf(all, (prompt) => prompt.cost)
  return {
    timezone: scope.calendar.timezone,
    rows: all.slice(0, limit).map(({ session: { id, project }, costed, at }) => ({
      sessionId: id,
      project,
      text: words.get(id)?.prompts.get(at) ?? null,
      sessionTitle: words.get(id)?.title ?? null,
      ...figuresOf(costed),
    })),
    prompts: all.length,
    costUsd: toUsd(cost),
    unpricedRequests: sumOf(all, ({ costed }) => costed[3]),
    topShare:
      all.length < 20 || cost === 0 ? null : sumOf(all.slice(0, all.length / 20), (prompt) => prompt.cost) / cost,
    withoutPromptUsd: toUsd(sumOf(sessions, ({ prompts }) => prompts.cost) - cost),
  }
}

function figuresOf([id, at, requests, unpricedRequests, context, cost, subagentCost, rebuildCost]: Costed) {
  const reasons: PromptRow['reasons'] = []
  if (rebuildCost > cost / 4) reasons.push('cache-rebuilt')
  if (subagentCost > cost / 3) reasons.push('subagents')
  if (requests >= MANY_REQUESTS) reasons.push('many-requests')
  if (context >= LARGE_CONTEXT) reasons.push('large-context')
  return {
    id,
    at: isoOrNull(at),
    requests,
    costUsd: toUsd(cost),
    unpricedRequests,
    subagentCostUsd: toUsd(subagentCost),
    rebuildCostUsd: toUsd(rebuildCost),
    contextTokens: context,
    reasons,
  }
}
