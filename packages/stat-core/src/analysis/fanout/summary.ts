// What is kept of a session's subagents once its requests and calls are let go.

import { type Run, type Session, type Spend, spendOf } from '../../model/session.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { getOrAdd } from '../../support/collections.ts'
import type { Delegation, FileUse } from './delegation.ts'

export interface ThreadSummary extends Spend {
  /** The size of each prompt. */
  contextTokens: number[]
  /** The same as shares of the model's window, where that is known. */
  contextShares: number[]
}

export interface DelegationSummary extends Omit<Delegation, 'run' | 'read' | 'written'> {
  session: { id: string; project: string | null; main: ThreadSummary }
  agent: string
  thread: ThreadSummary
  /** Files are numbered within the session. */
  read: FileUse<number>
  written: FileUse<number>
}

const EXTENDED_WINDOW = 1_000_000

export function summariseDelegations(
  { id, project, main }: Session,
  delegations: readonly Delegation[],
  book: PriceBook,
): DelegationSummary[] {
  const session = { id, project, main: summariseThread(main, book) }
  const numbers = new Map<string, number>()
  const numberOf = (path: string) => getOrAdd(numbers, path, () => numbers.size)
  const numbered = ({ all, shared, contested }: FileUse) => ({
    all: all.map(numberOf),
    shared: shared.map(numberOf),
    contested: contested.map(numberOf),
  })
  return delegations.map(({ run, workingMs, wallMs, peakConcurrency, cost, inline, read, written }) => ({
    session,
    agent: run.agent,
    thread: summariseThread(run, book),
    workingMs,
    wallMs,
    peakConcurrency,
    cost,
    inline,
    read: numbered(read),
    written: numbered(written),
  }))
}

function summariseThread(run: Run, book: PriceBook): ThreadSummary {
  const contextShares: number[] = []
  for (const { model, context } of run.turns) {
    const window = book.contextWindow(model)
    // A prompt past the usual window shows that the extended one was in use.
    if (window !== null) contextShares.push(context / (context > window ? EXTENDED_WINDOW : window))
  }
  const { cost, unpriced } = spendOf(run)
  return { cost, unpriced, contextTokens: run.turns.map(({ context }) => context), contextShares }
}
