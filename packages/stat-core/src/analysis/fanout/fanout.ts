import type { PriceBook } from '../../pricing/price-book.ts'
import { groupBy } from '../../support/collections.ts'
import { compareText } from '../../support/compare.ts'
import type { Session } from '../model.ts'
import { type Delegation, delegationsOf } from './delegation.ts'
import { type FanoutMeasures, measureFanout } from './measures.ts'
import { type FanoutVerdict, judgeFanout } from './verdict.ts'

/** Whether some subagent runs paid off, with the measures behind the verdict and its reasons as sentences. */
export interface Fanout extends FanoutMeasures {
  verdict: FanoutVerdict
  reasons: string[]
}

/** Whether delegating paid off: in all, for each type of subagent, and in each session. */
export interface FanoutReport {
  overall: Fanout
  /** Dearest first, as is `bySession`. */
  byAgent: (Fanout & { key: string })[]
  bySession: (Fanout & { key: string; project: string | null })[]
}

/** A session is judged on what happened in it. A verdict on a habit needs a few runs. */
const FEWEST_RUNS_FOR_HABIT = 3

export function analyseFanout(sessions: readonly Session[], book: PriceBook): FanoutReport {
  const delegations = delegationsInScope(sessions, book)
  const dearestFirst = (a: Fanout & { key: string }, b: typeof a) =>
    b.subagentCostUsd - a.subagentCostUsd || compareText(a.key, b.key)
  return {
    overall: assessFanout(delegations, book),
    byAgent: [...groupBy(delegations, ({ run }) => run.agent)]
      .map(([key, members]) => ({ key, ...assessFanout(members, book) }))
      .sort(dearestFirst),
    bySession: [...groupBy(delegations, ({ session }) => session)]
      .map(([{ id, project }, members]) => ({ key: id, project, ...assessFanout(members, book, 1) }))
      .sort(dearestFirst),
  }
}

/** Whole runs, of those that the filter touches. */
export function delegationsInScope(sessions: readonly Session[], book: PriceBook): Delegation[] {
  return sessions
    .flatMap((session) => delegationsOf(session, book))
    .filter(({ run }) => run.turns.some((turn) => turn.isInScope))
}

export function assessFanout(
  delegations: readonly Delegation[],
  book: PriceBook,
  fewestRuns = FEWEST_RUNS_FOR_HABIT,
): Fanout {
  const measures = measureFanout(delegations, book)
  return { ...judgeFanout(measures, fewestRuns), ...measures }
}
