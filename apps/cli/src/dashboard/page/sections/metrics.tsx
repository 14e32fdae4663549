import type { DashboardMetric } from '@interkit/adapters-claude'
import type { VerdictStatus } from '@interkit/track-core'
import { axisX, axisY, dot, gridY, lineY, type PlotOptions, pointer, rect, ruleY, tip } from '@observablehq/plot'
import { useMemo } from 'preact/hooks'
import { count, integer } from '../../../print/format.ts'
import { estimateOf, figure, NO_METRICS, range, targetOf, WINDOW_NOTICE } from '../../../wording/metrics.ts'
import { clockTime } from '../labels.ts'
import { roundTick, TIP } from '../parts/axes.ts'
import { Card, cutNote, Sentence } from '../parts/card.tsx'
import { Chart, STOP } from '../parts/chart.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import type { View } from '../view.ts'

const STATUSES: Record<VerdictStatus, [tone: Tone, words: string]> = {
  green: ['good', 'green: meets its target'],
  yellow: ['caution', 'yellow: undecided'],
  red: ['bad', 'red: misses its target'],
  insufficient: ['neutral', 'insufficient data'],
  untargeted: ['neutral', 'untargeted'],
}
const NO_SESSIONS = 'No observation matches. interkit records it from the sessions to which it applies.'
const NO_OBSERVATIONS = 'No observation matches. `interkit track record` adds one.'
const UNCHOSEN = 'These ignore your choice, since a verdict does not hold for a part that is picked after looking.'
const COMPARED: Record<string, Tone> = { better: 'good', worse: 'bad', undecided: 'neutral' }
const KEY =
  'Dots are observations. The solid line is the estimate, the band its interval, and the dashed line the target.'

export function Metrics({ view: { data, isNarrowed } }: { view: View }) {
  const { metrics, report, filter } = data
  // Drawing them again would make every change of the choice slow.
  const cards = useMemo(
    () => metrics.map((metric) => <Metric key={metric.name} metric={metric} timezone={report.timezone} />),
    [metrics, report],
  )
  if (metrics.length === 0) return <Card title="Metrics" empty={NO_METRICS} />
  const notes = [cutNote(data, 'metrics'), isNarrowed && UNCHOSEN, KEY, 'since' in filter && WINDOW_NOTICE]
  return (
    <>
      <Sentence kind="note" text={notes.filter(Boolean).join(' ')} />
      {cards}
    </>
  )
}

function Metric({ metric, timezone }: { metric: DashboardMetric; timezone: string }) {
  const { name, status, reason, definition, interval, target, samples, observations, recent } = metric
  const { trend, baseline, regression, comparisons } = metric
  const since = regression?.since ? ` since ${clockTime(Date.parse(regression.since), timezone).slice(0, 10)}` : ''
  const [tone, words] = metric.regressed ? (['bad', `regressed${since}`] as const) : STATUSES[status]
  const facts = {
    Estimate: [estimateOf(metric), metric.estimate !== null && definition?.unit].filter(Boolean).join(' '),
    Interval: range(interval, target),
    Target: targetOf(metric),
    Samples: integer(samples),
    ...(baseline && { Baseline: figure(baseline.value) }),
    ...(trend && { Trend: `${trend.direction} (earlier ${figure(trend.earlier)}, lately ${figure(trend.later)})` }),
  }
  const earlier = `Of ${count(observations, 'observation')}, dots show the latest ${recent.length}; the grey line is the mean of all over time.`
  return (
    <Card title={name} span={6} note={observations > recent.length && earlier}>
      <p class="verdict">
        <Badge tone={tone}>{words}</Badge>
        <span class="faint">{[definition?.feature, definition?.description].filter(Boolean).join(': ')}</span>
      </p>
      <dl class="facts across">
        {Object.entries(facts).map(([title, value]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {observations > 0 ? (
        <Chart label={`Observations of ${name}`} draw={(width) => history(metric, timezone, width)} />
      ) : (
        <Sentence kind="empty" text={definition?.plugin === 'interkit' ? NO_SESSIONS : NO_OBSERVATIONS} />
      )}
      <Sentence kind="plain" text={reason} />
      {comparisons.flatMap(({ by, base, changes }) =>
        changes.map(({ key, verdict, difference, interval: within }) => (
          <p key={by + key} class="verdict">
            <Badge tone={COMPARED[verdict] as Tone}>{verdict}</Badge>
            {`${by} ${key} against ${base}: ${(difference ?? 0) > 0 ? '+' : ''}${figure(difference)}`}
            {(within.lower ?? within.upper) !== null && ` (interval ${range(within)})`}
          </p>
        )),
      )}
    </Card>
  )
}

function history(metric: DashboardMetric, timezone: string, width: number): PlotOptions {
  const { recent, series, observations, estimate, interval, target } = metric
  const clock = (time: number) => clockTime(time, timezone)
  const points = recent.map(([at, value]) => ({ at, value, label: `${clock(at)}\n${figure(value)}` }))
  const means = (observations > recent.length ? series : []).map(({ from, to, mean }) => ({
    at: (Date.parse(from) + Date.parse(to)) / 2,
    value: mean,
  }))
  const known = (...values: (number | null)[]) => values.filter((value) => value !== null)
  const shown = [
    ...[...points, ...means].map(({ value }) => value),
    ...known(estimate, target, interval.lower, interval.upper),
  ]
  const [least, most] = [Math.min(...shown), Math.max(...shown)]
  const margin = (most - least || Math.abs(most) || 1) * 0.06
  const [first, last] = [Date.parse(metric.firstAt ?? ''), Date.parse(metric.latestAt ?? '')]
  const tickCount = first === last ? 1 : Math.max(2, Math.floor(width / 150))
  const ticks = Array.from({ length: tickCount }, (_, index) => first + ((index + 0.5) * (last - first)) / tickCount)
  const hasInterval = interval.lower !== null || interval.upper !== null
  const yTick = (value: number) => (Math.abs(value) < 10_000 ? figure(value) : roundTick(value))
  return {
    height: 160,
    marginLeft: 44,
    marginRight: 6,
    marginTop: 6,
    x: { type: 'linear', domain: [first, last], inset: 6 },
    y: { domain: [least - margin, most + margin] },
    marks: [
      gridY({ ticks: 3 }),
      axisY({ ticks: 3, tickFormat: yTick, tickSize: 0, label: null }),
      axisX(ticks, {
        tickFormat: (at: number) =>
          clock(at).slice(...(last - first > 3 * 86_400_000 ? [0, 10] : [tickCount === 1 ? 0 : 5])),
        tickSize: 0,
        label: null,
      }),
      // An open end runs off the chart.
      hasInterval
        ? rect([0], {
            y1: interval.lower ?? least - margin,
            y2: interval.upper ?? most + margin,
            fill: 'var(--series-1)',
            fillOpacity: 0.14,
          })
        : null,
      lineY(means, { x: 'at', y: 'value', stroke: 'var(--series-rest)' }),
      dot(points, {
        x: 'at',
        y: 'value',
        r: 2.4,
        fill: 'var(--series-1)',
        fillOpacity: 0.55,
        className: STOP,
        ariaLabel: 'label',
      }),
      ruleY(known(estimate), { stroke: 'var(--series-1)', strokeWidth: 2 }),
      ruleY(known(target), { stroke: 'var(--ink)', strokeDasharray: '5 4', strokeWidth: 1.5 }),
      tip(points, pointer({ x: 'at', y: 'value', title: 'label', ...TIP })),
    ],
  }
}
