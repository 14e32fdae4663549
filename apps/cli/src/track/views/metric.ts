import type { RecordedObservation } from '@interkit/track-core'
import type { MetricDetail, Trend } from '@interkit/track-core/store'
import { count, localTime, NO_VALUE, shortId } from '../../print/format.ts'
import { levelChart } from '../../print/level-chart.ts'
import { plain } from '../../print/safe-text.ts'
import { type Column, table } from '../../print/table.ts'
import { bold, dim, terminalWidth } from '../../print/terminal.ts'
import { labelled, paragraph } from '../../print/text.ts'
import { figure, range, targetOf, WINDOW_NOTICE } from '../../wording/metrics.ts'
import { PASS_RATE_COLUMNS, STATUS_STYLES } from './figures.ts'

const CHART = { width: 100, height: 8 }
const LISTED = 5

export function metricView(
  metric: MetricDetail,
  { limit = LISTED, since }: { limit?: number; since?: string },
): string[] {
  const { name, status, reason, definition, recent, passRates, timezone } = metric
  const width = terminalWidth()
  const blocks = [
    [
      `${bold(plain(name))}  ${STATUS_STYLES[status](status)}`,
      ...(definition?.description ? paragraph(plain(definition.description.replace(/\s+/g, ' ')), width).map(dim) : []),
      ...paragraph(plain(reason), width),
    ],
    chart(metric, width),
    labelled(facts(metric), width),
    passRates.length === 0 ? [] : table(PASS_RATE_COLUMNS, passRates, { width }),
    recent.length === 0 ? [] : table(recentColumns(timezone), recent.slice(-limit), { width }),
    since === undefined ? [] : paragraph(WINDOW_NOTICE, width),
  ]
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]))
}

function chart(
  { series, observations, target, statistic, firstAt, latestAt, timezone }: MetricDetail,
  width: number,
): string[] {
  if (firstAt === null || latestAt === null) return []
  // The bars are plain means, so a target for anything else does not belong among them.
  const line = statistic === 'mean' ? target : null
  const { lines, indent, valuesPerBar } = levelChart(
    series.map(({ mean }) => mean),
    { line, label: figure, width: Math.min(width, CHART.width), height: CHART.height },
  )
  const perBar = Math.round((observations / series.length) * valuesPerBar)
  const each =
    observations === series.length && valuesPerBar === 1
      ? 'one observation'
      : `the mean of about ${count(perBar, 'observation')}`
  const caption = `${localTime(firstAt, timezone)} to ${localTime(latestAt, timezone)}. Each bar is ${each}${line === null ? '' : '; ┈ is the target'}.`
  return [...lines, ...paragraph(caption, width, indent.length).map(dim)]
}

function facts(metric: MetricDetail): [string, string[]][] {
  const {
    definition,
    statistic,
    estimate,
    interval,
    target,
    percentiles,
    trend,
    baseline,
    baselines,
    since,
    timezone,
  } = metric
  const history = baselines.length > 0 || baseline === null ? baselines : [baseline]
  const owners = [definition?.feature, definition?.plugin && `recorded by ${definition.plugin}`].filter(Boolean)
  const spread = Object.entries(percentiles).map(([name, value]) => `${name} ${figure(value)}`)
  const unit = definition?.pooled ? 'observation' : 'session'
  const weighting = metric.observations > metric.samples ? `, with each ${unit} weighing the same` : ''
  const hasData = metric.observations > 0
  return [
    ['Feature', owners.length > 0 ? [owners.join(', ')] : []],
    [
      'Target',
      target === null
        ? []
        : [
            `${statistic} ${targetOf(metric)} (${definition?.unit ?? 'ratio'}), defined in ${metric.definedIn === 'file' ? 'a file' : 'code'}`,
          ],
    ],
    [
      'Estimate',
      estimate === null
        ? []
        : [`${statistic} ${figure(estimate, target)}, interval ${range(interval, target)}${weighting}`],
    ],
    [
      'Data',
      [
        `${count(metric.observations, 'observation')} in ${count(metric.samples, 'sample')}${since === null ? '' : `, counted from ${localTime(since, timezone)}`}`,
      ],
    ],
    [
      'Raw',
      hasData
        ? [
            `mean ${figure(metric.mean)}, standard deviation ${figure(metric.standardDeviation)}, interpolated ${spread.join(', ')}, latest ${figure(metric.latest)}`,
          ]
        : [],
    ],
    ['Trend', trend === null ? [] : [trendOf(trend, metric.regression?.since, timezone)]],
    [
      'Baseline',
      history.map(
        ({ statistic, value, samples, at }) =>
          `${statistic} ${figure(value)}, ${at === null ? 'as defined' : `from ${count(samples ?? 0, 'sample')} on ${localTime(at, timezone)}`}`,
      ),
    ],
  ]
}

function trendOf({ direction, earlier, later }: Trend, since: string | null | undefined, timezone: string): string {
  if (direction === 'unclear') return `no clear change: ${figure(earlier)} earlier, ${figure(later)} lately`
  return `${direction}: from ${figure(earlier)} to ${figure(later)}${since ? `, since about ${localTime(since, timezone)}` : ''}`
}

function recentColumns(timezone: string): Column<RecordedObservation>[] {
  return [
    { title: 'Latest', cell: ({ observedAt }) => localTime(observedAt, timezone), isText: true, isWhole: true },
    { title: 'Value', cell: ({ value }) => figure(value) },
    { title: 'Id', cell: ({ id }) => id, isText: true, isWhole: true },
    {
      title: 'Session',
      cell: ({ sessionId }) => (sessionId ? shortId(sessionId) : NO_VALUE),
      isText: true,
      dropOrder: 1,
    },
    { title: 'Bead', cell: ({ beadId }) => beadId ?? NO_VALUE, isText: true, dropOrder: 2 },
    { title: 'Context', cell: ({ context }) => (context === null ? NO_VALUE : JSON.stringify(context)), isText: true },
  ]
}
