import { toUsd } from '../../pricing/money.ts'
import { type Interval, wilsonInterval } from '../../statistics/intervals.ts'
import { getOrAdd, groupBy, sumOf } from '../../support/collections.ts'
import { compareText } from '../../support/compare.ts'
import { runsOf, type Session, type Turn } from '../model.ts'
import { type Attempt, attemptsOf } from './attempts.ts'
import { type FailureCategory, type FailureClass, type FailureKind, ruleOf } from './classify.ts'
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

interface Failure {
  failureClass: FailureClass
  recovery: Turn[]
  isAtScale: boolean
}

const TALLY_KEYS = ['calls', 'errors', 'faults', 'refusals', 'cancellations', 'pending', 'retries'] as const
const MANY_TOOLS = 40
const HIGH_FAULT_RATE = 0.05

export function analyseTools(sessions: readonly Session[]): ToolsReport {
  const byTool = new Map<string, CallCounts>()
  const failures: Failure[] = []
  const bySession = sessions
    .map((session) => {
      const tally = sumTallies([])
      const tools = new Set<string>()
      const own: Omit<Failure, 'isAtScale'>[] = []
      for (const run of runsOf(session)) {
        const attempts = attemptsOf(run)
        const recoveries = recoveryTurns(run, attempts)
        for (const attempt of attempts) {
          const { call, failureClass } = attempt
          if (!call.isInScope) continue
          tools.add(call.tool)
          count(tally, attempt)
          count(
            getOrAdd(byTool, call.tool, () => sumTallies([])),
            attempt,
          )
          if (failureClass !== null) own.push({ failureClass, recovery: recoveries.get(attempt) ?? [] })
        }
      }
      const rate = withRate(tally)
      const isAtScale = suffersFromScale(tools.size, rate.faultRate ?? 0)
      for (const failure of own) failures.push({ ...failure, isAtScale })
      return { key: session.id, project: session.project, distinctTools: tools.size, ...rate }
    })
    .filter((session) => session.calls > 0)

  const totals = withRate(sumTallies(bySession))
  return {
    totals,
    byTool: [...byTool].map(([key, tally]) => ({ key, ...withRate(tally) })).sort(mostFaultsFirst),
    byClass: classRows(failures, totals.calls),
    byCategory: categoryRows(failures),
    bySession: bySession.toSorted(mostFaultsFirst),
    byDistinctTools: [
      ...groupBy(bySession, (session) => Math.min(MANY_TOOLS, Math.floor(session.distinctTools / 10) * 10)),
    ]
      .sort(([a], [b]) => a - b)
      .map(([from, members]) => ({
        key: from === MANY_TOOLS ? `${from}+` : `${from}-${from + 9}`,
        sessions: members.length,
        ...withRate(sumTallies(members)),
      })),
  }
}

function count(tally: CallCounts, { call, failureClass, retryOf }: Attempt): void {
  tally.calls++
  if (call.endedAt === null) tally.pending++
  if (retryOf !== null) tally.retries++
  if (failureClass === null) return
  tally.errors++
  tally[`${ruleOf(failureClass).kind}s`]++
}

function sumTallies(tallies: readonly CallCounts[]): CallCounts {
  const sum: CallCounts = { calls: 0, errors: 0, faults: 0, refusals: 0, cancellations: 0, pending: 0, retries: 0 }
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

function classRows(failures: Failure[], calls: number): FailureClassRow[] {
  return [...groupBy(failures, (failure) => failure.failureClass)]
    .map(([key, members]) => {
      const recovery = members.flatMap((failure) => failure.recovery)
      return {
        key,
        count: members.length,
        kind: ruleOf(key).kind,
        category: ruleOf(key).category ?? null,
        rate: members.length / calls,
        interval: wilsonInterval(members.length, calls),
        recoveryRequests: recovery.length,
        recoveryCostUsd: toUsd(sumOf(recovery, (turn) => turn.cost)),
        unpricedRequests: recovery.filter((turn) => !turn.isPriced).length,
      }
    })
    .sort((a, b) => b.count - a.count || compareText(a.key, b.key))
}

/** Whether a session's faults are put down to its having too many tools. */
export function suffersFromScale(tools: number, faultRate: number): boolean {
  return tools > MANY_TOOLS && faultRate > HIGH_FAULT_RATE
}

function categoryRows(failures: Failure[]): ToolsReport['byCategory'] {
  const faults = failures.filter((failure) => ruleOf(failure.failureClass).kind === 'fault')
  const groups = groupBy(faults, (fault) => ruleOf(fault.failureClass).category ?? (fault.isAtScale ? 'scale' : null))
  return (['discovery', 'sequencing', 'scale', null] as const).map((key) => ({
    key,
    count: groups.get(key)?.length ?? 0,
  }))
}
