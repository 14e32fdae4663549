// What is kept of a session's subagents once its requests and calls are let go.

import { type Run, type ScopedCost, type Session, scopedCostOf } from '../../model/session.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import { type Delegation, delegationsOf, type FileUse } from './delegation.ts'

export interface ThreadSummary extends ScopedCost {
  /** The size of each prompt, by the window of its model. */
  contexts: [window: number | null, tokens: number[]][]
}

export interface DelegationSummary extends Omit<Delegation, 'run' | 'read' | 'written'> {
  agent: string
  thread: ThreadSummary
  /** Files are numbered within the session. */
  read: FileUse<number>
  written: FileUse<number>
}

export interface FanoutSummary {
  main: ThreadSummary
  runs: DelegationSummary[]
}

/** `null` if nothing was delegated. */
export function summariseFanout(session: Session, book: PriceBook): FanoutSummary | null {
  const numbers = new Map<string, number>()
  const numberOf = (path: string) => getOrAdd(numbers, path, () => numbers.size)
  const numbered = ({ all, shared, contested }: FileUse) => ({
    all: all.map(numberOf),
    shared: shared.map(numberOf),
    contested: contested.map(numberOf),
  })
  const runs = delegationsOf(session, book).map(
    ({ run, workingMs, wallMs, peakConcurrency, cost, inline, read, written }) => ({
      agent: run.agent,
      thread: summariseThread(run, book),
      workingMs,
      wallMs,
      peakConcurrency,
      cost,
      inline,
      read: numbered(read),
      written: numbered(written),
    }),
  )
  return runs.length === 0 ? null : { main: summariseThread(session.main, book), runs }
}

function summariseThread(run: Run, book: PriceBook): ThreadSummary {
  const { cost, unpriced } = scopedCostOf(run)
  const byWindow = groupBy(run.turns, ({ model }) => book.contextWindow(model))
  return {
    cost,
    unpriced,
    contexts: [...byWindow].map(([window, turns]) => [window, turns.map(({ context }) => context)]),
  }
}
