// When some verdicts pass as a gate.

import type { MetricDefinition } from '../definition/definition.ts'
import type { Assessment } from './assess.ts'

type Judged = Assessment & { name: string; target: number | null; definition: MetricDefinition | null }

/** What a gate asks beyond nothing being red or regressed. */
export interface Requirement {
  /** Every metric with a target must be green, so too little data fails. */
  require?: 'green'
  /** With `require`, takes a green that is only approximate. */
  allowApproximate?: boolean
}

/** A metric that fails a gate. `misfit` has values that do not fit its definition. */
export interface CheckFailure {
  metric: string
  cause: 'red' | 'regressed' | 'misfit' | 'insufficient' | 'undecided' | 'approximate'
}

export function failuresOf(metrics: readonly Judged[], requirement: Requirement): CheckFailure[] {
  return metrics.flatMap((metric) => {
    const cause = causeOf(metric, requirement)
    return cause === null ? [] : { metric: metric.name, cause }
  })
}

function causeOf(metric: Judged, { require, allowApproximate }: Requirement): CheckFailure['cause'] | null {
  const { status, regressed, misfit, approximate, definition } = metric
  if (status === 'red') return 'red'
  if (regressed && !definition?.advisory) return 'regressed'
  if (status === 'untargeted') return null
  if (misfit) return 'misfit'
  if (require === undefined) return null
  if (status === 'green') return approximate && !allowApproximate ? 'approximate' : null
  return regressed ? 'regressed' : status === 'yellow' ? 'undecided' : 'insufficient'
}

export function whyNothingIsJudged(metrics: readonly Judged[], { require }: Requirement): string | null {
  const targeted = metrics.filter(({ target }) => target !== null)
  if (require !== undefined && targeted.length === 0) return 'No metric has a target, so none can be green. Define one.'
  const judged = targeted.length > 0 ? targeted : metrics
  if (judged.some(({ observations }) => observations > 0)) return null
  const subject = targeted.length > 0 ? 'No metric with a target' : 'No metric'
  return `${subject} has an observation. Check the metrics' names, any filter, and where observations are recorded.`
}
