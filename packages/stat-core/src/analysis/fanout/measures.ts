import { type ScopedCost, sumScopedCosts } from '../../model/session.ts'
import { toUsd } from '../../pricing/money.ts'
import { quantile } from '../../statistics/quantile.ts'
import { sumOf } from '../../support/collections.ts'
import type { DelegationSummary, FanoutSummary, ThreadSummary } from './summary.ts'

/** How large prompts get, at the 95th percentile of requests. */
export interface ContextUse {
  p95Tokens: number | null
  /** Of each request's model window, where that is known. */
  p95Share: number | null
}

/** What some subagent runs cost, how far they overlapped, and what they kept out of their parents' context. */
export interface FanoutMeasures {
  runs: number
  sessions: number
  /** Inside the filter, as is the main threads' cost. The other measures are of whole runs. */
  subagentCostUsd: number
  unpricedRequests: number
  /** Of the sessions that these runs belong to. */
  mainCostUsd: number
  /**
   * The two together over the main threads' cost. `null` if any of it is unpriced. A session with no main thread, such
   * as a teammate's own, is left out.
   */
  multiplier: number | null
  /**
   * Overlap with any subagent of the session counts, whatever its type. So a type with a single run can show a ratio
   * above 1 and time saved, and the types' times add up to the overall ones.
   */
  parallelism: {
    workingMs: number
    /** These runs' share of the clock: each moment is split evenly between the subagents at work in it. */
    wallMs: number
    /** Working time over wall time. 1 is one at a time. */
    ratio: number | null
    peakConcurrency: number
    timeSavedMs: number
  }
  /** Files, once per session. Shared ones were read, or written, by two siblings or more; concurrent ones by two at once. */
  independence: {
    filesRead: number
    sharedReads: number
    filesWritten: number
    sharedWrites: number
    concurrentWrites: number
  }
  /** Over the runs that can be estimated. */
  isolation: {
    runs: number
    keptOutTokens: number
    costUsd: number
    estimatedInlineUsd: number
    /** If the parent had run on the subagents' models. */
    estimatedInlineOnOwnModelUsd: number
    /** Their cost over `estimatedInlineUsd`. */
    timesInline: number | null
  }
  context: { subagents: ContextUse; main: ContextUse }
}

const EXTENDED_WINDOW = 1_000_000

export function measureFanout(sessions: readonly FanoutSummary[]): FanoutMeasures {
  const delegations = sessions.flatMap(({ runs }) => runs)
  const mains = sessions.map(({ main }) => main)
  const runs = delegations.map(({ thread }) => thread)
  const [subagents, main] = [sumScopedCosts(runs), sumScopedCosts(mains)]
  const led = sessions.filter((session) => session.main.contexts.length > 0)
  const ledRuns = sumScopedCosts(led.flatMap((session) => session.runs.map(({ thread }) => thread)))
  const workingMs = sumOf(delegations, (one) => one.workingMs)
  const wallMs = Math.round(sumOf(delegations, (one) => one.wallMs))
  const files = (pick: (delegation: DelegationSummary) => number[]) =>
    sumOf(sessions, ({ runs }) => countDistinct(runs.map(pick)))
  const estimated = delegations.filter(({ inline }) => inline !== null)
  const costUsd = toUsd(sumOf(estimated, ({ cost }) => cost))
  const estimatedInlineUsd = toUsd(Math.round(sumOf(estimated, ({ inline }) => inline?.cost ?? 0)))

  return {
    runs: runs.length,
    sessions: mains.length,
    subagentCostUsd: toUsd(subagents.cost),
    unpricedRequests: subagents.unpriced,
    mainCostUsd: toUsd(main.cost),
    multiplier: multiplierOf(main, ledRuns),
    parallelism: {
      workingMs,
      wallMs,
      ratio: wallMs > 0 ? workingMs / wallMs : null,
      peakConcurrency: delegations.reduce((peak, one) => Math.max(peak, one.peakConcurrency), 0),
      timeSavedMs: workingMs - wallMs,
    },
    independence: {
      filesRead: files(({ read }) => read.all),
      sharedReads: files(({ read }) => read.shared),
      filesWritten: files(({ written }) => written.all),
      sharedWrites: files(({ written }) => written.shared),
      concurrentWrites: files(({ written }) => written.contested),
    },
    isolation: {
      runs: estimated.length,
      keptOutTokens: sumOf(estimated, ({ inline }) => inline?.keptOutTokens ?? 0),
      costUsd,
      estimatedInlineUsd,
      timesInline: estimatedInlineUsd > 0 ? costUsd / estimatedInlineUsd : null,
      estimatedInlineOnOwnModelUsd: toUsd(Math.round(sumOf(estimated, ({ inline }) => inline?.costOnOwnModel ?? 0))),
    },
    context: { subagents: contextUse(runs), main: contextUse(mains) },
  }
}

/** What a main thread and the work that it delegated cost, over what it cost alone. */
export function multiplierOf(main: ScopedCost, delegated: ScopedCost): number | null {
  return main.cost > 0 && main.unpriced + delegated.unpriced === 0 ? (main.cost + delegated.cost) / main.cost : null
}

/** No list has a repeat of its own. */
function countDistinct(lists: number[][]): number {
  if (lists.length === 1) return lists[0]?.length ?? 0
  const distinct = new Set<number>()
  for (const list of lists) for (const item of list) distinct.add(item)
  return distinct.size
}

function contextUse(threads: readonly ThreadSummary[]): ContextUse {
  const contexts = threads.flatMap((thread) => thread.contexts)
  // A prompt past the usual window shows that the extended one was in use.
  const shareOf = (tokens: number, window: number) => tokens / (tokens > window ? EXTENDED_WINDOW : window)
  return {
    p95Tokens: p95Of(contexts.map(([, tokens]) => tokens)),
    p95Share: p95Of(
      contexts.map(([window, sizes]) => (window === null ? [] : sizes.map((size) => shareOf(size, window)))),
    ),
  }
}

function p95Of(lists: number[][]): number | null {
  const values = new Float64Array(sumOf(lists, ({ length }) => length))
  let filled = 0
  for (const list of lists) {
    values.set(list, filled)
    filled += list.length
  }
  return quantile(values.sort(), 0.95)
}
