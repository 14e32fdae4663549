import type { MetricStatus, TrackStatus } from '@interkit/track-core/store'
import { integer, localTime, NO_VALUE } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { dim, terminalWidth } from '../../print/terminal.ts'
import { paragraph } from '../../print/text.ts'
import { estimateOf, figure, NO_METRICS, range, targetOf, WINDOW_NOTICE } from '../../wording/metrics.ts'
import { STATUS_STYLES } from './figures.ts'

const COLUMNS: Column<MetricStatus>[] = [
  { title: 'Status', cell: ({ status }) => status, isText: true, isWhole: true },
  { title: 'Metric', cell: ({ name }) => name, isText: true },
  { title: 'Feature', cell: ({ definition }) => definition?.feature ?? NO_VALUE, isText: true, dropOrder: 5 },
  { title: 'Samples', cell: ({ samples }) => integer(samples), dropOrder: 1 },
  { title: 'Estimate', cell: estimateOf },
  { title: 'Interval', cell: ({ interval, target }) => range(interval, target), dropOrder: 2 },
  { title: 'Target', cell: targetOf },
  { title: 'Baseline', cell: ({ baseline }) => figure(baseline?.value ?? null), dropOrder: 4 },
  { title: 'Trend', cell: ({ trend }) => trend?.direction ?? NO_VALUE, dropOrder: 3 },
]

export function statusView({ metrics, timezone }: TrackStatus, { since }: { since?: string }): string[] {
  const width = terminalWidth()
  if (metrics.length === 0) return paragraph(NO_METRICS, width)
  const [head = '', ...rows] = table(COLUMNS, metrics, { width })
  const body = metrics.flatMap(({ status, reason, since, regression }, index) => {
    const onset = regression?.since ? ` The regression began about ${localTime(regression.since, timezone)}.` : ''
    const start = since === null ? '' : ` Counted from ${localTime(since, timezone)}.`
    return [
      (rows[index] ?? '').replace(status, STATUS_STYLES[status]),
      ...paragraph(plain(reason + onset + start), width, 2).map(dim),
    ]
  })
  return [head, ...body, ...(since === undefined ? [] : ['', ...paragraph(WINDOW_NOTICE, width)])]
}
