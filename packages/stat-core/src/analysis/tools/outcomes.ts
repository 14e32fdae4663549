import type { Call } from '../../model/session.ts'
import { type FailureClass, failureOf } from '../../model/tools.ts'
import { type Interval, wilsonInterval } from '../../statistics/intervals.ts'

/** Some tool calls, by what came of them. */
export interface CallOutcomes {
  calls: number
  /** Results flagged as errors: faults, refusals and cancellations. */
  errors: number
  faults: number
  refusals: number
  cancellations: number
  /** Calls without a result. */
  pending: number
}

/** A share of calls, with its 95% interval. */
export interface FaultRate {
  /** Faults over the calls that ran to a result. Refused and cancelled ones did not. */
  faultRate: number | null
  interval: Interval
}

export function noOutcomes(): CallOutcomes {
  return { calls: 0, errors: 0, faults: 0, refusals: 0, cancellations: 0, pending: 0 }
}

export function countCall(outcomes: CallOutcomes, { endedAt, error }: Pick<Call, 'endedAt' | 'error'>): void {
  outcomes.calls++
  if (endedAt === null) outcomes.pending++
  if (error !== null) countFailure(outcomes, error.failureClass)
}

export function countFailure(outcomes: CallOutcomes, failureClass: FailureClass): void {
  outcomes.errors++
  outcomes[`${failureOf(failureClass).kind}s`]++
}

export function outcomesOf(calls: readonly Call[]): CallOutcomes {
  const outcomes = noOutcomes()
  for (const call of calls) countCall(outcomes, call)
  return outcomes
}

export function sumOutcomes(parts: readonly CallOutcomes[]): CallOutcomes {
  const sum = noOutcomes()
  for (const { calls, errors, faults, refusals, cancellations, pending } of parts) {
    sum.calls += calls
    sum.errors += errors
    sum.faults += faults
    sum.refusals += refusals
    sum.cancellations += cancellations
    sum.pending += pending
  }
  return sum
}

export function faultRateOf({ calls, faults, refusals, cancellations, pending }: CallOutcomes): FaultRate {
  const ran = calls - refusals - cancellations - pending
  return { faultRate: ran === 0 ? null : faults / ran, interval: wilsonInterval(faults, ran) }
}
