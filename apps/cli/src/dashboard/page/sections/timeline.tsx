import type { SessionTimeline, TimelineRun } from '@interkit/adapters-claude'
import {
  areaY,
  axisX,
  axisY,
  dot,
  gridY,
  lineY,
  type PlotOptions,
  pointer,
  pointerX,
  type RenderFunction,
  rect,
  ruleX,
  text,
  tip,
} from '@observablehq/plot'
import { compact, cost, count, duration, NO_VALUE, shortModel } from '../../../print/format.ts'
import { type ActiveTime, activeTime, lanesOf, type Span } from '../active-time.ts'
import { clockTime } from '../labels.ts'
import { ellipsis, roundTick, TIP } from '../parts/axes.ts'
import { Chart, STOP } from '../parts/chart.tsx'
import { distinctColour, Legend } from '../parts/marks.tsx'

interface Props {
  session: SessionTimeline
  timezone: string
  colourOf(run: TimelineRun): string
}

const MARGINS = { marginLeft: 48, marginRight: 8 }
const LANES_HEIGHT = 320
const TIP_EVERY_PIXELS = 12
const LETTER_PIXELS = 7
/** Rules that are closer would hide the curve. */
const LEAST_RULE_PIXELS = 20

export function Timeline({ session, timezone }: Omit<Props, 'colourOf'>) {
  const types = [...new Set(session.runs.flatMap(({ agentId, agent }) => (agentId === null ? [] : agent)))]
  const colourOf = ({ agentId, agent }: TimelineRun) =>
    agentId === null ? 'var(--main-thread)' : distinctColour(types.indexOf(agent))
  const props = { session, timezone, colourOf }
  const axis = activeTime(props.session.stretches)
  const compactions = props.session.compactions.length
  return (
    <>
      <Legend
        entries={[
          ...new Map(session.runs.map((run) => [run.agentId === null ? 'main thread' : run.agent, colourOf(run)])),
        ]}
      />
      <Chart label="When each agent was at work" draw={(width) => lanes(props, axis, width)} />
      <h4>Context of the main thread, in tokens{compactions > 0 && `. ▼ marks ${count(compactions, 'compaction')}`}</h4>
      <Chart label="Context of the main thread" draw={(width) => contextCurve(props, axis, width)} />
    </>
  )
}

function pauseBands({ pauses }: ActiveTime) {
  return rect(pauses, {
    x1: 'from',
    x2: 'to',
    fill: 'var(--wash)',
    title: ({ durationMs }) => `A pause of ${duration(durationMs)}`,
  })
}

function describe({ agentId, agent, description, model, durationMs, requests, ...spend }: TimelineRun): string {
  return [
    agentId === null ? 'main thread' : agent,
    description,
    `${cost(spend)}, ${count(requests, 'request')}, ${durationMs === null ? NO_VALUE : duration(durationMs)}`,
    model && shortModel(model),
  ]
    .filter(Boolean)
    .join('\n')
}

/** In a chart lower than its tooltip, Plot centres the tooltip, even over the edge of the screen. */
const inwards: RenderFunction = function (this: { anchor: string }, index, scales, values, dimensions, context, next) {
  const share = (values.x?.[index[0] ?? 0] ?? 0) / dimensions.width
  this.anchor = share < 1 / 3 ? 'bottom-left' : share > 2 / 3 ? 'bottom-right' : 'bottom'
  return next?.(index, scales, values, dimensions, context) ?? null
}

function lanes({ session, colourOf }: Props, axis: ActiveTime, width: number): PlotOptions {
  const pixel = axis.length / (width - MARGINS.marginLeft - MARGINS.marginRight)
  const spans = session.runs
    .flatMap((run) => run.working.map(([from, to]) => ({ run, from: axis.place(from), to: axis.place(to) })))
    .sort((a, b) => a.from - b.from)
  const ofSubagents = spans.filter(({ run }) => run.agentId !== null)
  const laneNumbers = lanesOf(ofSubagents.map(({ from, to }): Span => [from, to]))
  const bars = [
    ...spans.filter(({ run }) => run.agentId === null).map((span) => ({ ...span, lane: 0 })),
    ...ofSubagents.map((span, index) => ({ ...span, lane: 1 + (laneNumbers[index] ?? 0) })),
  ].map((bar) => ({ ...bar, to: Math.max(bar.to, bar.from + 2 * pixel), label: describe(bar.run) }))
  // A tooltip belongs to a point, so a long bar gets a row of them.
  const points = bars.flatMap(({ from, to, lane, label }) => {
    const parts = Math.ceil((to - from) / pixel / TIP_EVERY_PIXELS)
    return Array.from({ length: parts }, (_, part) => ({ x: from + ((part + 0.5) * (to - from)) / parts, lane, label }))
  })
  const laneCount = 1 + Math.max(0, ...bars.map(({ lane }) => lane))
  const laneHeight = Math.max(5, Math.min(22, LANES_HEIGHT / laneCount))
  // A label starts on its bar, and may run on as far as the next in its lane.
  const labelled = bars.flatMap(({ run, from, lane }, index) => {
    const next = bars.slice(index + 1).find((bar) => bar.lane === lane)?.from ?? axis.length
    const room = Math.floor((next - from) / pixel / LETTER_PIXELS) - 1
    const isLegible = lane > 0 && room >= 4 && laneHeight >= 12
    return isLegible ? { x: from, lane, name: ellipsis(run.description ?? run.agent, Math.min(room, 30)) } : []
  })
  return {
    ...MARGINS,
    height: laneCount * laneHeight + 8,
    marginTop: 4,
    marginBottom: 4,
    x: { domain: [0, axis.length], axis: null },
    y: { domain: [laneCount - 0.5, -0.5], axis: null },
    color: { type: 'identity' },
    marks: [
      pauseBands(axis),
      text(['main'], { y: () => 0, frameAnchor: 'left', textAnchor: 'end', dx: -8 }),
      rect(bars, {
        x1: 'from',
        x2: 'to',
        y1: ({ lane }) => lane - 0.38,
        y2: ({ lane }) => lane + 0.38,
        fill: ({ run }) => colourOf(run),
        rx: 2,
        className: STOP,
        ariaLabel: 'label',
      }),
      text(labelled, {
        x: 'x',
        y: 'lane',
        text: 'name',
        textAnchor: 'start',
        dx: 4,
        fontSize: 11,
        fill: 'var(--ink)',
        stroke: 'var(--surface)',
        strokeWidth: 3,
      }),
      tip(
        points,
        pointer({
          x: 'x',
          y: 'lane',
          title: 'label',
          ...TIP,
          lineWidth: Math.min(TIP.lineWidth, width / 20),
          render: inwards,
        }),
      ),
    ],
  }
}

function contextCurve({ session, timezone }: Props, axis: ActiveTime, width: number): PlotOptions {
  const clock = (time: number) => clockTime(time, timezone)
  const points = session.context.map(([at, tokens]) => ({
    x: axis.place(at),
    tokens,
    label: `${clock(at)}\n${compact(tokens)} tokens`,
  }))
  const peak = Math.max(1, ...points.map(({ tokens }) => tokens))
  const size = (tokens: number | null) => (tokens === null ? 'unknown' : compact(tokens))
  const compactions = session.compactions.map(({ at, cause, tokensBefore, tokensAfter }) => ({
    x: axis.place(Date.parse(at)),
    tokens: peak,
    label: `Compaction${cause === null ? '' : ` (${cause})`}\n${size(tokensBefore)} to ${size(tokensAfter)} tokens`,
  }))
  const stops = [...compactions, ...points].sort((a, b) => a.x - b.x)
  const tickCount = Math.max(2, Math.floor(width / 140))
  // The clock has no seconds, so a short session would repeat a label.
  const ticks = Array.from({ length: tickCount }, (_, index) => ((index + 0.5) * axis.length) / tickCount).filter(
    (place, index, all) => index === 0 || clock(axis.time(place)) !== clock(axis.time(all[index - 1] as number)),
  )
  const isOneDay = clock(axis.time(0)).slice(0, 10) === clock(axis.time(axis.length)).slice(0, 10)
  const curve = { x: 'x', y: 'tokens', curve: 'step-after' } as const
  return {
    ...MARGINS,
    height: 190,
    x: { domain: [0, axis.length] },
    y: { domain: [0, peak] },
    marks: [
      pauseBands(axis),
      gridY({ ticks: 3 }),
      axisY({ ticks: 3, tickFormat: roundTick, tickSize: 0, label: null }),
      axisX(ticks, {
        tickFormat: (place: number) => clock(axis.time(place)).slice(isOneDay ? 11 : 5),
        tickSize: 4,
        label: null,
      }),
      areaY(points, { ...curve, fill: 'var(--series-1)', fillOpacity: 0.14 }),
      lineY(points, { ...curve, stroke: 'var(--series-1)', strokeWidth: 1.75 }),
      compactions.length * LEAST_RULE_PIXELS < width
        ? ruleX(compactions, { x: 'x', stroke: 'var(--ink)', strokeDasharray: '3 3' })
        : null,
      text(compactions, {
        x: 'x',
        frameAnchor: 'top',
        dy: -10,
        text: () => '▼',
        fill: 'var(--ink)',
      }),
      dot(stops, {
        x: 'x',
        y: 'tokens',
        r: 2,
        fill: points.length === 1 ? 'var(--series-1)' : 'transparent',
        className: STOP,
        ariaLabel: 'label',
      }),
      tip(stops, pointerX({ x: 'x', y: 'tokens', title: 'label', ...TIP })),
    ],
  }
}
