import type { Interval } from '@interkit/stat-core/statistics'
import type { CheckFailure, MetricStatus } from '@interkit/track-core/store'
import { integer, NO_VALUE } from '../print/format.ts'

export const NO_METRICS =
  'No metrics yet. `interkit track define metrics.yaml` defines some, and `interkit track record` adds to one.'

export const WINDOW_NOTICE = 'These verdicts hold only if the window was fixed before looking, and does not slide.'

const FAILURES: Record<CheckFailure['cause'], string> = {
  red: 'misses its target',
  regressed: 'has regressed',
  misfit: 'has values that do not fit its definition',
  insufficient: 'has too few samples',
  undecided: 'is not yet proved to meet its target',
  approximate: 'is only approximately green. Declare its bounds, or add --allow-approximate',
}

export function failureNotice({ metric, cause }: CheckFailure): string {
  const remedy = cause === 'regressed' ? ` If that is meant, run \`interkit track acknowledge ${metric}\`.` : ''
  return `Check failed: ${metric} ${FAILURES[cause]}.${remedy}`
}

/** Three figures, or as many more as it takes not to look equal to `target`. */
export function figure(value: number | null, target?: number | null): string {
  if (value === null) return NO_VALUE
  const size = Math.abs(value)
  let digits = size < 1e15 ? Math.max(3, Math.floor(Math.log10(size)) + 1) : 3
  const rounded = () => Number(value.toPrecision(digits))
  while (target != null && digits < 12 && Math.sign(rounded() - target) !== Math.sign(value - target)) digits++
  const [whole = '', fraction] = String(rounded()).split('.')
  if (size >= 1e15) return rounded().toExponential()
  return Math.abs(rounded()) < 1000 ? String(rounded()) : [integer(Number(whole)), fraction].filter(Boolean).join('.')
}

export function range(interval: Interval, target?: number | null): string {
  const isOpenAbove = interval.lower !== null && interval.upper === null
  return isOpenAbove ? `${figure(interval.lower, target)} or more` : rangeOf(interval, (end) => figure(end, target))
}

export function rangeOf({ lower, upper }: Interval, show: (end: number) => string): string {
  if (lower === null) return upper === null ? NO_VALUE : `up to ${show(upper)}`
  return upper === null ? `from ${show(lower)}` : `${show(lower)} to ${show(upper)}`
}

export function targetOf({ target, direction }: MetricStatus): string {
  return target === null ? NO_VALUE : `${direction === 'higher' ? '≥' : '≤'} ${target}`
}

export function estimateOf({ estimate, statistic, target }: MetricStatus): string {
  const name =
    statistic === 'mean' || estimate === null
      ? ''
      : `${statistic.replace('geometric', 'typically').replace(' mean', '')} `
  return name + figure(estimate, target)
}
