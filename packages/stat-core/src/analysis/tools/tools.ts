import { runsOf, type ScopedCost, type Session, scopedCostOf, type Turn } from '../../model/session.ts'
import { type FailureCategory, type FailureClass, type FailureKind, failureOf } from '../../model/tools.ts'
import { toUsd } from '../../pricing/money.ts'
import { type Interval, wilsonInterval } from '../../statistics/intervals.ts'
import { compareText, getOrAdd, groupBy, sumOf } from '../../support/collections.ts'
import type { Scope } from '../scope.ts'
import { type Attempt, attemptsOf } from './attempts.ts'
import { type CallOutcomes, countCall, type FaultRate, faultRateOf, noOutcomes, sumOutcomes } from './outcomes.ts'
import { recoveryTurns } from './recovery.ts'

/** Some tool calls, by what came of them. */
export interface CallCounts extends CallOutcomes {
  retries: number
}

/** Some calls by outcome, and their fault rate with its 95% interval. */
export interface FailureRate extends CallCounts, FaultRate {}

/** The failures with one cause, and what recovering from them cost. */
export interface FailureClassRow {
  key: FailureClass
  count: number
  kind: FailureKind
  category: FailureCategory | null
  /** Of all calls. */
  rate: number
  interval: Interval
  recoveryRequests: number
  /** An estimate, and of priced requests only: recovery may also have done useful work. */
  recoveryCostUsd: number
  unpricedRequests: number
}

/** How often tools fail, why, and where. Each call counts once. */
export interface ToolsReport {
  totals: FailureRate
  byTool: (FailureRate & { key: string })[]
  byClass: FailureClassRow[]
  /** Faults only. `null` is none of interstat's three. */
  byCategory: { key: FailureCategory | null; count: number }[]
  bySession: (FailureRate & { key: string; project: string | null; distinctTools: number })[]
  /** Sessions by how many different tools they used. */
  byDistinctTools: (FailureRate & { key: string; sessions: number })[]
}

/** The failures with one cause, and the requests that they led to. */
interface Failures extends ScopedCost {
  count: number
  requests: number
}

interface ToolsSummary {
  byTool: [tool: string, counts: CallCounts][]
  byClass: [cause: FailureClass, failures: Failures][]
}

const CATEGORIES = ['discovery', 'sequencing', 'scale', null] as const
const MANY_TOOLS = 40
const HIGH_FAULT_RATE = 0.05

export function summariseTools(session: Session): ToolsSummary {
  const byTool = new Map<string, CallCounts>()
  const byClass = new Map<FailureClass, Failures>()
  for (const run of runsOf(session)) {
    const attempts = attemptsOf(run)
    let recoveries: Map<Attempt, Turn[]> | undefined
    for (const attempt of attempts) {
      const { call, failureClass, retryOf } = attempt
      if (!call.isInScope) continue
      const counts = getOrAdd(byTool, call.tool, () => ({ ...noOutcomes(), retries: 0 }))
      countCall(counts, call)
      if (retryOf !== null) counts.retries++
      if (failureClass === null) continue
      recoveries ??= recoveryTurns(run, attempts)
      const turns = recoveries.get(attempt) ?? []
      const { cost, unpriced } = scopedCostOf({ turns })
      const failures = getOrAdd(byClass, failureClass, () => ({ count: 0, requests: 0, cost: 0, unpriced: 0 }))
      failures.count++
      failures.requests += turns.length
      failures.cost += cost
      failures.unpriced += unpriced
    }
  }
  return { byTool: [...byTool], byClass: [...byClass] }
}

export async function toolsIn(scope: Scope): Promise<ToolsReport> {
  const byTool = new Map<string, CallCounts>()
  const byClass = new Map<FailureClass, Failures>()
  const byCategory = new Map<FailureCategory | null, number>()
  const bySession: ToolsReport['bySession'] = []
  await scope.history.summaries(scope, { tools: summariseTools }, ({ id, project, tools }) => {
    if (tools.byTool.length === 0) return
    const rate = rateOver(tools.byTool.map(([, counts]) => counts))
    const isAtScale = suffersFromScale(tools.byTool.length, rate)
    for (const [tool, counts] of tools.byTool) addTo(byTool, tool, counts)
    for (const [cause, failures] of tools.byClass) {
      const category = categoryOf(cause, isAtScale)
      if (failureOf(cause).kind === 'fault') byCategory.set(category, (byCategory.get(category) ?? 0) + failures.count)
      addTo(byClass, cause, failures)
    }
    const { calls, errors, faults, refusals, cancellations, pending, retries, faultRate, interval } = rate
    // biome-ignore format: a spread would take several times the time and the memory
    bySession.push({
      key: id, project, distinctTools: tools.byTool.length,
      calls, errors, faults, refusals, cancellations, pending, retries, faultRate, interval,
    })
  })
  const totals = rateOver(bySession)
  return {
    totals,
    byTool: [...byTool].map(([key, counts]) => ({ key, ...rateOver([counts]) })).sort(mostFaultsFirst),
    byClass: [...byClass]
      .map(([key, failures]) => classRow(key, failures, totals.calls))
      .sort((a, b) => b.count - a.count || compareText(a.key, b.key)),
    byCategory: CATEGORIES.map((key) => ({ key, count: byCategory.get(key) ?? 0 })),
    bySession: bySession.sort(mostFaultsFirst),
    byDistinctTools: distinctToolsRows(bySession),
  }
}

function addTo<TKey, TSums extends Record<keyof TSums, number>>(sums: Map<TKey, TSums>, key: TKey, part: TSums): void {
  const sum = sums.get(key)
  if (sum === undefined) sums.set(key, { ...part })
  else for (const name in part) (sum[name] as number) += part[name]
}

function rateOver(parts: readonly CallCounts[]): FailureRate {
  const outcomes = sumOutcomes(parts)
  return Object.assign(outcomes, { retries: sumOf(parts, ({ retries }) => retries) }, faultRateOf(outcomes))
}

function mostFaultsFirst(a: CallCounts & { key: string }, b: CallCounts & { key: string }): number {
  return b.faults - a.faults || b.calls - a.calls || compareText(a.key, b.key)
}

function classRow(key: FailureClass, { count, requests, cost, unpriced }: Failures, calls: number): FailureClassRow {
  return {
    key,
    count,
    kind: failureOf(key).kind,
    category: failureOf(key).category ?? null,
    rate: count / calls,
    interval: wilsonInterval(count, calls),
    recoveryRequests: requests,
    recoveryCostUsd: toUsd(cost),
    unpricedRequests: unpriced,
  }
}

function distinctToolsRows(sessions: ToolsReport['bySession']): ToolsReport['byDistinctTools'] {
  return [...groupBy(sessions, ({ distinctTools }) => Math.min(MANY_TOOLS, Math.floor(distinctTools / 10) * 10))]
    .sort(([a], [b]) => a - b)
    .map(([from, members]) => ({
      key: from === MANY_TOOLS ? `${from}+` : `${from}-${from + 9}`,
      sessions: members.length,
      ...rateOver(members),
    }))
}

/** Whether a session's faults are put down to its having too many tools. */
export function suffersFromScale(tools: number, { faultRate }: FaultRate): boolean {
  return tools > MANY_TOOLS && (faultRate ?? 0) > HIGH_FAULT_RATE
}

export function categoryOf(cause: FailureClass, isAtScale: boolean): FailureCategory | null {
  const { kind, category } = failureOf(cause)
  return category ?? (isAtScale && kind === 'fault' ? 'scale' : null)
}
