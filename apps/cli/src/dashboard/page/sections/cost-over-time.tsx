import { axisX, axisY, gridY, type PlotOptions, pointerX, rectY, ruleY, tip } from '@observablehq/plot'
import { count, shortModel, usd } from '../../../print/format.ts'
import type { PageData } from '../data.ts'
import { dollarTick, TIP } from '../parts/axes.ts'
import { Card } from '../parts/card.tsx'
import { Chart, STOP } from '../parts/chart.tsx'
import { amount, text } from '../parts/columns.tsx'
import { Legend, seriesColour } from '../parts/marks.tsx'
import { Table } from '../parts/table.tsx'
import { type Bar, barsOf, type Step } from '../periods.ts'

interface Series {
  name: string
  colour: string
  costOf(bar: Bar): number
}

const NAMED_MODELS = 8

export function CostOverTime({ report }: Pick<PageData, 'report'>) {
  const { step, bars } = barsOf(report.days)
  const series = seriesOf(report.byModel.flatMap(({ key, costUsd }) => (key !== null && costUsd > 0 ? key : [])))
  const datedUsd = bars.reduce((sum, bar) => sum + bar.costUsd, 0)
  const undatedUsd = report.totals.costUsd - datedUsd
  const { unpricedRequests } = report.totals
  const notes = [
    step !== 'day' && `The first and last bars may cover only part of a ${step}.`,
    undatedUsd > 1e-6 && `${usd(undatedUsd)} has no date, or one in the future, and is in the totals only.`,
    unpricedRequests > 0 && `The bars leave out ${count(unpricedRequests, 'unpriced request')}.`,
  ]
  const title = `Cost per ${step}`
  return (
    <Card
      title={title}
      empty={datedUsd === 0 && 'No request has both a date and a price.'}
      note={notes.filter(Boolean).join(' ')}
    >
      <Legend entries={series.map(({ name, colour }) => [name, colour])} />
      <Chart label={`${title}, stacked by model`} draw={(width) => stackedBars(bars, series, step, width)} />
      <details>
        <summary>As a table</summary>
        <Table<Bar>
          label={title}
          rows={bars}
          columns={[
            text(step === 'week' ? 'Week of' : step === 'day' ? 'Day' : 'Month', ({ key }) => key),
            amount('Cost', ({ costUsd }) => costUsd, usd),
            ...series.map(({ name, costOf }) => amount(name, costOf, usd)),
          ]}
        />
      </details>
    </Card>
  )
}

function seriesOf(models: string[]): Series[] {
  const rest = models.slice(NAMED_MODELS)
  const groups = [...models.slice(0, NAMED_MODELS).map((model) => [model]), ...(rest.length > 0 ? [rest] : [])]
  return groups.map((members, index) => ({
    name: members.length > 1 ? `${members.length} more` : shortModel(members[0] ?? ''),
    colour: seriesColour(index),
    costOf: (bar) => members.reduce((sum, model) => sum + (bar.byModel.get(model) ?? 0), 0),
  }))
}

function stackedBars(bars: Bar[], series: Series[], step: Step, width: number): PlotOptions {
  const describe = (bar: Bar) =>
    [
      `${step === 'week' ? 'Week of ' : ''}${bar.key}: ${usd(bar.costUsd)}`,
      ...series.filter(({ costOf }) => costOf(bar) > 0).map(({ name, costOf }) => `${name}  ${usd(costOf(bar))}`),
    ].join('\n')
  const slot = (width - 50) / bars.length
  const inset = Math.max(slot * 0.12, (slot - 64) / 2)
  const span = { x1: 'from', x2: 'to', insetLeft: inset, insetRight: inset }
  const parts = bars.flatMap((bar) => series.map(({ colour, costOf }) => ({ ...bar, colour, part: costOf(bar) })))
  const labelled = bars.filter((_, index) => index % Math.ceil((step === 'week' ? 110 : 90) / slot) === 0)
  const middle = ({ from, to }: Bar) => (from + to) / 2
  const dateFormat = new Intl.DateTimeFormat('en', {
    timeZone: 'UTC',
    month: 'short',
    ...(step === 'day'
      ? { day: 'numeric' }
      : step === 'week'
        ? { day: 'numeric', year: 'numeric' }
        : { year: 'numeric' }),
  })
  return {
    height: width < 500 ? 200 : 260,
    marginLeft: 48,
    marginRight: 2,
    marginTop: 12,
    x: { type: 'linear' },
    y: { nice: 4 },
    color: { type: 'identity' },
    marks: [
      gridY({ ticks: 4 }),
      axisY({ ticks: 4, tickFormat: dollarTick, tickSize: 0, label: null }),
      axisX(labelled, { x: middle, text: (bar: Bar) => dateFormat.format(bar.from), tickSize: 0, label: null }),
      rectY(parts, { ...span, y: 'part', fill: 'colour' }),
      ruleY([0], { stroke: 'var(--rule-strong)' }),
      rectY(bars, { ...span, y: 'costUsd', fill: 'transparent', className: STOP, ariaLabel: describe }),
      tip(bars, pointerX({ x: middle, y: 'costUsd', title: describe, maxRadius: slot, ...TIP })),
    ],
  }
}
