import type { Interval } from '@interkit/stat-core/statistics'
import type { Status } from '@interkit/track-core'
import type { MetricStatus, PassRates } from '@interkit/track-core/store'
import { integer, NO_VALUE, percent } from '../print/format.ts'
import type { Column } from '../print/table.ts'
import { bad, caution, dim, good } from '../print/terminal.ts'

export const STATUS_STYLES: Record<Status, (text: string) => string> = {
  green: good,
  yellow: caution,
  red: bad,
  insufficient: dim,
  untargeted: dim,
}

export const WINDOW_NOTICE = 'These verdicts hold only if the window was fixed before looking, and does not slide.'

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

export function range({ lower, upper }: Interval, target?: number | null): string {
  if (lower === null) return upper === null ? NO_VALUE : `up to ${figure(upper, target)}`
  return upper === null ? `from ${figure(lower, target)}` : `${figure(lower, target)} to ${figure(upper, target)}`
}

export function targetOf({ target, direction }: MetricStatus): string {
  return target === null ? NO_VALUE : `${direction === 'higher' ? '≥' : '≤'} ${target}`
}

export const PASS_RATE_COLUMNS: Column<PassRates>[] = [
  { title: 'k', cell: ({ k }) => integer(k) },
  { title: 'Tasks', cell: ({ tasks }) => integer(tasks) },
  { title: 'pass@k (any try)', cell: ({ passAtK }) => percent(passAtK) },
  { title: 'pass^k (every try)', cell: ({ passAllK }) => percent(passAllK) },
]
