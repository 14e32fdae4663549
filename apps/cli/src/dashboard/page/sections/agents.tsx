import type { AgentRow, Fanout, FanoutVerdict } from '@interkit/stat-core/ledger'
import { axisX, dot, gridX, text as label, type PlotOptions, pointerY, ruleY, tip } from '@observablehq/plot'
import { cost, count, duration, rateWithin, times, usd } from '../../../print/format.ts'
import { fanoutMeasures, INLINE_NOTE, VERDICTS } from '../../../wording/fanout.ts'
import type { PageData } from '../data.ts'
import { dollarTick, ellipsis, TIP } from '../parts/axes.ts'
import { Card } from '../parts/card.tsx'
import { Chart, STOP } from '../parts/chart.tsx'
import { amount, text } from '../parts/columns.tsx'
import { Badge, type Tone } from '../parts/marks.tsx'
import { type Column, Table } from '../parts/table.tsx'

const NO_RUNS =
  'No subagent ran. When an agent delegates work, this shows what a run of each type costs, and whether it paid.'
const PERCENTILES = [
  { key: 'p50', sign: '●', symbol: 'circle' },
  { key: 'p90', sign: '◆', symbol: 'diamond2' },
  { key: 'p95', sign: '▲', symbol: 'triangle' },
] as const
const ROW_HEIGHT = 46
/** A logarithmic axis has no zero. */
const LEAST_USD = 0.0001

const TONES: Record<FanoutVerdict, Tone> = {
  'pays-through-parallelism': 'good',
  'pays-through-isolation': 'good',
  'better-inline': 'caution',
  'too-little-data': 'neutral',
}

const COLUMNS: Column<AgentRow>[] = [
  text('Agent', ({ agent }) => agent),
  amount('Runs', ({ runs }) => runs),
  { title: 'Cost', value: (row) => row.costUsd, cell: (row) => cost({ ...row, unpricedRequests: row.unpricedRuns }) },
  amount('Per run', ({ costPerRunUsd }) => costPerRunUsd, usd),
  ...PERCENTILES.map(({ key }) => amount<AgentRow>(key, ({ runCostUsd }) => runCostUsd[key].value, usd)),
  amount('p50 time', ({ medianDurationMs }) => medianDurationMs, duration),
  {
    title: 'Tool errors',
    value: ({ toolErrorRate }) => toolErrorRate.value,
    cell: ({ toolErrorRate }) => rateWithin(toolErrorRate.value, toolErrorRate),
  },
]

const FANOUT_COLUMNS: Column<Fanout & { key: string }>[] = [
  text('Agent', ({ key }) => key),
  {
    title: 'Verdict',
    isText: true,
    value: ({ verdict }) => verdict,
    cell: ({ verdict, reasons }) => (
      <details>
        <summary>
          <FanoutBadge verdict={verdict} />
        </summary>
        {reasons.join(' ')}
      </details>
    ),
  },
  amount('× inline', ({ isolation }) => isolation.timesInline, times),
  amount(
    'At once',
    ({ parallelism }) => parallelism.ratio,
    (ratio) => ratio.toFixed(1),
  ),
  amount('Saved', ({ parallelism }) => parallelism.timeSavedMs, duration),
]

export function Agents({ data: { agents, fanout } }: { data: PageData }) {
  const { rows, fewestRunsToRank } = agents
  if (rows.length === 0) return <Card title="Subagents" empty={NO_RUNS} />
  const notes = [
    'A dot is a whole run; of more than 100, they are taken at even ranks. Brackets hold 95% intervals.',
    rows.some(({ rank }) => rank === null) && `With under ${fewestRunsToRank} priced runs, percentiles say little.`,
    rows.some(({ unpricedRuns }) => unpricedRuns > 0) &&
      'Runs with unpriced requests are left out of the figures per run.',
  ]
  return (
    <>
      <Card title="Cost of a run, by agent type" note={notes.filter(Boolean).join(' ')}>
        <ul class="legend">
          {PERCENTILES.map(({ key, sign }) => (
            <li key={key}>{`${sign} ${key}`}</li>
          ))}
          <li>logarithmic scale</li>
        </ul>
        {rows.some(({ runCostsUsd }) => runCostsUsd.length > 0) && (
          <Chart label="The cost of each run, by agent type" draw={(width) => distribution(rows, width)} />
        )}
        <Table label="Agent types" rows={rows} columns={COLUMNS} />
      </Card>
      <Card title="Did delegating pay?" span={5}>
        <p>
          <FanoutBadge verdict={fanout.overall.verdict} />
        </p>
        <p>{fanout.overall.reasons.join(' ')}</p>
        <dl class="facts">
          {fanoutMeasures(fanout.overall).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Card title="Fan-out by agent type" span={7} note={INLINE_NOTE}>
        <Table label="Fan-out by agent type" rows={fanout.byAgent} columns={FANOUT_COLUMNS} />
      </Card>
    </>
  )
}

export function FanoutBadge({ verdict }: { verdict: FanoutVerdict }) {
  return <Badge tone={TONES[verdict]}>{VERDICTS[verdict].full}</Badge>
}

function describe({ agent, runs, runCostUsd }: AgentRow): string {
  const lines = PERCENTILES.map(({ key }) => {
    const { value, lower, upper } = runCostUsd[key]
    return `${key}  ${usd(value)}${lower === null || upper === null ? '' : ` (${usd(lower)}–${usd(upper)})`}`
  })
  return [`${agent}: ${count(runs, 'run')}`, ...lines].join('\n')
}

function distribution(rows: AgentRow[], width: number): PlotOptions {
  const onAxis = (value: number | null) => (value === null ? null : Math.max(LEAST_USD, value))
  const runs = rows.flatMap(({ runCostsUsd }, row) =>
    // Multiples of the golden ratio scatter the dots evenly over the row.
    runCostsUsd.map((value, rank) => ({
      x: onAxis(value) as number,
      y: row + (((rank * 0.618 + 0.5) % 1) - 0.5) * 0.44,
    })),
  )
  const [least, most] = runs.reduce(
    ([low, high], { x }) => [Math.min(low, x), Math.max(high, x)],
    [Number.POSITIVE_INFINITY, 0],
  )
  // A range under fivefold may hold one tick, or none.
  const room = Math.max(1.5, Math.sqrt((5 * least) / most))
  const domain = [least / room, most * room] as const
  const steps = width / Math.log10(domain[1] / domain[0]) > 200 ? [1, 2, 5] : [1]
  const ticks = [-4, -3, -2, -1, 0, 1, 2, 3, 4]
    .flatMap((power) => steps.map((step) => Number(`${step}e${power}`)))
    .filter((tick) => tick >= domain[0] && tick <= domain[1])
  const y = (_: unknown, row: number) => row
  const at = (key: 'p50' | 'p90' | 'p95') => (row: AgentRow) => onAxis(row.runCostUsd[key].value)
  const isNarrow = width < 600
  return {
    height: rows.length * ROW_HEIGHT + 36,
    marginLeft: isNarrow ? 12 : 190,
    marginRight: 12,
    marginTop: 6,
    x: { type: 'log', domain },
    y: { domain: [rows.length - 0.5, -0.5], axis: null },
    marks: [
      gridX(ticks),
      axisX(ticks, { text: dollarTick, tickSize: 0, label: null }),
      label(rows, {
        y,
        text: ({ agent }) => ellipsis(agent, isNarrow ? 40 : 26),
        frameAnchor: 'left',
        dx: isNarrow ? -12 : -190,
        dy: isNarrow ? -18 : 0,
        fill: 'var(--ink)',
      }),
      label(rows, {
        y,
        text: ({ runCostsUsd }) => (runCostsUsd.length > 0 ? '' : 'no priced run'),
        frameAnchor: 'left',
      }),
      dot(runs, { x: 'x', y: 'y', r: 3.2, fill: 'var(--series-1)', fillOpacity: 0.55 }),
      ruleY(rows, { y, x1: at('p50'), x2: at('p95'), stroke: 'var(--ink)' }),
      ...PERCENTILES.toReversed().map(({ key, symbol }) =>
        dot(rows, {
          x: at(key),
          y,
          symbol,
          r: 5,
          fill: 'var(--ink)',
          stroke: 'var(--surface)',
          strokeWidth: 1,
          ...(key === 'p50' && { className: STOP, ariaLabel: describe }),
        }),
      ),
      tip(rows, pointerY({ x: at('p50'), y, title: describe, ...TIP })),
    ],
  }
}
