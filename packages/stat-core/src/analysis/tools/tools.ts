import { runsOf, type Session, type Turn } from '../../model/session.ts'
import { type FailureCategory, type FailureClass, type FailureKind, failureOf } from '../../model/tools.ts'
import { type Nanodollars, toUsd } from '../../pricing/money.ts'
import { type Interval, wilsonInterval } from '../../statistics/intervals.ts'
import { compareText, getOrAdd, groupBy, sumOf } from '../../support/collections.ts'
import { type Attempt, attemptsOf } from './attempts.ts'
import { recoveryTurns } from './recovery.ts'

/** Some tool calls, by what came of them. */
export interface CallCounts {
  calls: number
  /** Results flagged as errors: faults, refusals and cancellations. */
  errors: number
  faults: number
  refusals: number
  cancellations: number
  /** Calls without a result. */
  pending: number
  retries: number
}

/** Some calls by outcome, and their fault rate with its 95% interval. */
export interface FailureRate extends CallCounts {
  /** Faults over the calls that ran to a result. Refused and cancelled ones did not. */
  faultRate: number | null
  interval: Interval
}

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

type ClassTally = Pick<FailureClassRow, 'count' | 'recoveryRequests' | 'unpricedRequests'> & {
  recoveryCost: Nanodollars
}

const TALLY_KEYS = ['calls', 'errors', 'faults', 'refusals', 'cancellations', 'pending', 'retries'] as const
const CATEGORIES = ['discovery', 'sequencing', 'scale', null] as const
const MANY_TOOLS = 40
const HIGH_FAULT_RATE = 0.05

/** Gathers sessions, in any order, into a report on their tool calls. */
export class ToolsTally {
  readonly #byTool = new Map<string, CallCounts>()
  readonly #byClass = new Map<FailureClass, ClassTally>()
  readonly #byCategory = new Map<FailureCategory | null, number>()
  readonly #bySession: ToolsReport['bySession'] = []

  add(session: Session): void {
    const tally = noCalls()
    const tools = new Set<string>()
    const failures: FailureClass[] = []
    for (const run of runsOf(session)) {
      const attempts = attemptsOf(run)
      let recoveries: Map<Attempt, Turn[]> | undefined
      for (const attempt of attempts) {
        const { call, failureClass } = attempt
        if (!call.isInScope) continue
        tools.add(call.tool)
        count(tally, attempt)
        count(getOrAdd(this.#byTool, call.tool, noCalls), attempt)
        if (failureClass === null) continue
        failures.push(failureClass)
        recoveries ??= recoveryTurns(run, attempts)
        this.#addFailure(failureClass, recoveries.get(attempt) ?? [])
      }
    }
    if (tally.calls === 0) return

    const rate = withRate(tally)
    this.#bySession.push({ key: session.id, project: session.project, distinctTools: tools.size, ...rate })
    const fallback = suffersFromScale(tools.size, rate.faultRate ?? 0) ? 'scale' : null
    for (const { kind, category = fallback } of failures.map(failureOf)) {
      if (kind === 'fault') this.#byCategory.set(category, (this.#byCategory.get(category) ?? 0) + 1)
    }
  }

  report(): ToolsReport {
    const totals = withRate(sumTallies(this.#bySession))
    return {
      totals,
      byTool: [...this.#byTool].map(([key, tally]) => ({ key, ...withRate(tally) })).sort(mostFaultsFirst),
      byClass: [...this.#byClass]
        .map(([key, tally]) => classRow(key, tally, totals.calls))
        .sort((a, b) => b.count - a.count || compareText(a.key, b.key)),
      byCategory: CATEGORIES.map((key) => ({ key, count: this.#byCategory.get(key) ?? 0 })),
      bySession: this.#bySession.toSorted(mostFaultsFirst),
      byDistinctTools: distinctToolsRows(this.#bySession),
    }
  }

  #addFailure(failureClass: FailureClass, recovery: readonly Turn[]): void {
    const tally = getOrAdd(this.#byClass, failureClass, () => ({
      count: 0,
      recoveryRequests: 0,
      recoveryCost: 0,
      unpricedRequests: 0,
    }))
    tally.count++
    tally.recoveryRequests += recovery.length
    tally.recoveryCost += sumOf(recovery, ({ cost }) => cost)
    tally.unpricedRequests += recovery.filter(({ isPriced }) => !isPriced).length
  }
}

function noCalls(): CallCounts {
  return { calls: 0, errors: 0, faults: 0, refusals: 0, cancellations: 0, pending: 0, retries: 0 }
}

function count(tally: CallCounts, { call, failureClass, retryOf }: Attempt): void {
  tally.calls++
  if (call.endedAt === null) tally.pending++
  if (retryOf !== null) tally.retries++
  if (failureClass === null) return
  tally.errors++
  tally[`${failureOf(failureClass).kind}s`]++
}

function sumTallies(tallies: readonly CallCounts[]): CallCounts {
  const sum = noCalls()
  for (const tally of tallies) for (const key of TALLY_KEYS) sum[key] += tally[key]
  return sum
}

function withRate(tally: CallCounts): FailureRate {
  const ran = tally.calls - tally.refusals - tally.cancellations - tally.pending
  return { ...tally, faultRate: ran === 0 ? null : tally.faults / ran, interval: wilsonInterval(tally.faults, ran) }
}

function mostFaultsFirst(a: CallCounts & { key: string }, b: CallCounts & { key: string }): number {
  return b.faults - a.faults || b.calls - a.calls || compareText(a.key, b.key)
}

function classRow(key: FailureClass, tally: ClassTally, calls: number): FailureClassRow {
  return {
    key,
    count: tally.count,
    kind: failureOf(key).kind,
    category: failureOf(key).category ?? null,
    rate: tally.count / calls,
    interval: wilsonInterval(tally.count, calls),
    recoveryRequests: tally.recoveryRequests,
    recoveryCostUsd: toUsd(tally.recoveryCost),
    unpricedRequests: tally.unpricedRequests,
  }
}

function distinctToolsRows(sessions: ToolsReport['bySession']): ToolsReport['byDistinctTools'] {
  return [...groupBy(sessions, ({ distinctTools }) => Math.min(MANY_TOOLS, Math.floor(distinctTools / 10) * 10))]
    .sort(([a], [b]) => a - b)
    .map(([from, members]) => ({
      key: from === MANY_TOOLS ? `${from}+` : `${from}-${from + 9}`,
      sessions: members.length,
      ...withRate(sumTallies(members)),
    }))
}

/** Whether a session's faults are put down to its having too many tools. */
export function suffersFromScale(tools: number, faultRate: number): boolean {
  return tools > MANY_TOOLS && faultRate > HIGH_FAULT_RATE
}
