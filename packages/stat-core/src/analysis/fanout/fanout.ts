import type { Session } from '../../model/session.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { compareText, groupBy } from '../../support/collections.ts'
import type { Delegation } from './delegation.ts'
import { type FanoutMeasures, measureFanout } from './measures.ts'
import { type DelegationSummary, summariseDelegations } from './summary.ts'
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

/** Gathers sessions, in any order, into the verdicts on their subagents. */
export class FanoutTally {
  readonly #book: PriceBook
  readonly #runs: DelegationSummary[] = []

  constructor(book: PriceBook) {
    this.#book = book
  }

  add(session: Session, delegations: readonly Delegation[]): void {
    if (delegations.length === 0) return
    for (const summary of summariseDelegations(session, delegations, this.#book)) this.#runs.push(summary)
  }

  overall(): Fanout {
    return assess(this.#inOrder())
  }

  report(): FanoutReport {
    const runs = this.#inOrder()
    return {
      overall: assess(runs),
      byAgent: [...groupBy(runs, ({ agent }) => agent)]
        .map(([key, members]) => ({ key, ...assess(members) }))
        .sort(dearestFirst),
      bySession: [...groupBy(runs, ({ session }) => session)]
        .map(([{ id, project }, members]) => ({ key: id, project, ...assess(members, 1) }))
        .sort(dearestFirst),
    }
  }

  /** Fractions add up differently in another order. */
  #inOrder(): DelegationSummary[] {
    return this.#runs.toSorted((a, b) => compareText(a.session.id, b.session.id))
  }
}

function assess(runs: readonly DelegationSummary[], fewestRuns = FEWEST_RUNS_FOR_HABIT): Fanout {
  const measures = measureFanout(runs)
  const { verdict, reasons } = judgeFanout(measures, fewestRuns)
  return { verdict, reasons, ...measures }
}

function dearestFirst(a: Fanout & { key: string }, b: typeof a): number {
  return b.subagentCostUsd - a.subagentCostUsd || compareText(a.key, b.key)
}
