import { sumMeasures, toUsage } from '@interkit/stat-core/internal/measures'
import { useMemo, useState } from 'preact/hooks'
import { cost, count, shortModel, usd } from '../../../print/format.ts'
import { addressOf, go } from '../choice.ts'
import { dollarTick, roundUp } from '../parts/axes.ts'
import { Card } from '../parts/card.tsx'
import { amount, COST } from '../parts/columns.tsx'
import { Legend, seriesColour } from '../parts/marks.tsx'
import { Folded, Table } from '../parts/table.tsx'
import { chosenFrom, type Group, groupsBy } from '../slice.ts'
import type { View } from '../view.ts'

const STEPS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1, PageDown: 7, PageUp: -7, End: 1e6, Home: -1e6 }
const NAMED_MODELS = 8
const DATE_TICKS = 4

/** The chart keeps every day, so that another range can be chosen from it. */
export function Days({ view }: { view: View }) {
  const { data, choice, allRows, rows } = view
  const days = data.report.days.map(({ key }) => key)
  const models = useMemo(
    () =>
      groupsBy(allRows, 'model')
        .filter(({ costUsd }) => costUsd > 0)
        .map(({ key }) => key as string),
    [allRows],
  )
  const everyDay = groupsBy(chosenFrom(allRows, { ...choice, since: undefined, until: undefined }), 'day')
  const chosen = groupsBy(rows, 'day').filter(({ key }) => days.includes(key as string))
  const [dearest] = chosen
  const { unpricedRequests, costUsd } = toUsage(sumMeasures(rows))
  const undatedUsd = costUsd - chosen.reduce((sum, day) => sum + day.costUsd, 0)
  const dayLink = ({ key }: Group) => <a href={addressOf({ ...choice, since: key ?? '', until: key ?? '' })}>{key}</a>
  const notes = [
    'Click a day, or drag across several.',
    undatedUsd > 1e-6 && `${usd(undatedUsd)} has no date, or one in the future, and is in the totals only.`,
    unpricedRequests > 0 && `The bars leave out ${count(unpricedRequests, 'unpriced request')}.`,
  ]
  const rest = models.length - NAMED_MODELS
  return (
    <Card
      title="Cost per day"
      empty={(days.length === 0 || models.length === 0) && 'No request has both a date and a price.'}
      note={notes.filter(Boolean).join(' ')}
    >
      {dearest && (
        <p class="aside">
          Dearest day: {dayLink(dearest)} at {cost(dearest)}
        </p>
      )}
      <Legend
        entries={[
          ...models
            .slice(0, NAMED_MODELS)
            .map((model, index): [string, string] => [shortModel(model), seriesColour(index)]),
          ...(rest > 0 ? [[`${rest} more`, seriesColour(-1)] as [string, string]] : []),
        ]}
      />
      <Bars view={view} days={days} models={models} used={new Map(everyDay.map((day) => [day.key, day]))} />
      <Folded summary="As a table">
        <Table<Group>
          label="Cost per day"
          rows={chosen.toSorted((a, b) => String(a.key).localeCompare(String(b.key)))}
          columns={[
            { title: 'Day', isText: true, value: ({ key }) => key, cell: dayLink },
            COST,
            amount('Requests', ({ requests }) => requests),
          ]}
        />
      </Folded>
    </Card>
  )
}

interface BarsProps {
  view: View
  days: string[]
  models: string[]
  used: Map<string | null, Group>
}

function Bars({ view: { choice }, days, models, used }: BarsProps) {
  const [cursor, setCursor] = useState<number | null>(null)
  const [anchor, setAnchor] = useState<number | null>(null)
  const top = roundUp(days.reduce((most, day) => Math.max(most, used.get(day)?.costUsd ?? 0), 0))
  const paths = useMemo(() => stackedPaths(days, models, used, top), [days, models, used, top])
  const within = (index: number) => Math.max(0, Math.min(days.length - 1, index))
  const percentAt = (index: number) => `${(100 * index) / days.length}%`

  function dayAt({ clientX, currentTarget }: PointerEvent): number {
    const { left, width } = (currentTarget as Element).getBoundingClientRect()
    return within(Math.floor(((clientX - left) / width) * days.length))
  }
  function choose(from: number, to: number): void {
    setAnchor(null)
    go({ ...choice, since: days[Math.min(from, to)], until: days[Math.max(from, to)] })
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (step !== undefined) {
      setAnchor(event.shiftKey ? (anchor ?? cursor) : null)
      setCursor(within((cursor ?? -1) + step))
    } else if (event.key === 'Enter' && cursor !== null) choose(anchor ?? cursor, cursor)
    else return
    event.preventDefault()
  }

  const isDragging = anchor !== null && cursor !== null
  const first = isDragging ? Math.min(anchor, cursor) : days.filter((day) => day < (choice.since ?? '')).length
  const end = isDragging ? Math.max(anchor, cursor) + 1 : days.filter((day) => day <= (choice.until ?? day)).length
  const ticks = new Set(
    Array.from({ length: DATE_TICKS }, (_, tick) => Math.floor(((tick + 0.5) * days.length) / DATE_TICKS)),
  )
  const pointed = cursor === null ? undefined : days[cursor]
  return (
    <div class="days">
      <div
        class="plot"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys work in it
        tabIndex={0}
        aria-label="Cost per day, by model. The arrow keys read a day, Shift takes several, and Enter chooses."
        onKeyDown={onKeyDown}
        onBlur={() => setCursor(null)}
        onPointerMove={(event) => setCursor(dayAt(event))}
        onPointerLeave={() => setCursor(null)}
        onPointerCancel={() => setAnchor(null)}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId)
          setAnchor(dayAt(event))
        }}
        onPointerUp={(event) => choose(anchor ?? dayAt(event), dayAt(event))}
      >
        {[0, 0.5, 1].map((share) => (
          <span key={share} class="level" style={{ bottom: `${100 * share}%` }}>
            <span>{dollarTick(top * share)}</span>
          </span>
        ))}
        <svg viewBox={`0 0 ${days.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {paths.map((path, index) => (
            <path key={seriesColour(index)} d={path} fill={seriesColour(index)} />
          ))}
        </svg>
        <span class="veil" style={{ left: 0, width: percentAt(first) }} />
        <span class="veil" style={{ left: percentAt(end), right: 0 }} />
        {cursor !== null && <span class="cursor" style={{ left: percentAt(cursor), width: percentAt(1) }} />}
        {[...ticks].map((index) => (
          <span key={index} class="date" style={{ left: percentAt(index + 0.5) }}>
            {days[index]}
          </span>
        ))}
        <div aria-live="polite">
          {pointed && (
            <p class="tip" style={(cursor ?? 0) < days.length / 2 ? { right: 0 } : { left: 0 }}>
              {describe(pointed, used.get(pointed))}
            </p>
          )}
        </div>
      </div>
    </div>
  )
}

function describe(day: string, used: Group | undefined): string {
  const byModel = groupsBy(used?.rows ?? [], 'model').map((model) => `${shortModel(model.key ?? '')}  ${cost(model)}`)
  return [`${day}: ${used ? cost(used) : usd(0)}`, ...byModel].join('\n')
}

/** One path for each model, in a box that is one day wide for each day and 1 high. */
function stackedPaths(days: string[], models: string[], used: BarsProps['used'], top: number): string[] {
  const paths = Array.from({ length: NAMED_MODELS + 1 }, () => '')
  const width = Math.min(0.8, days.length / 20)
  days.forEach((day, index) => {
    let floor = 1
    const parts = groupsBy(used.get(day)?.rows ?? [], 'model').map(({ key, costUsd }) => ({
      series: models.indexOf(key ?? ''),
      costUsd,
    }))
    for (const { series, costUsd } of parts.filter((part) => part.costUsd > 0).sort((a, b) => a.series - b.series)) {
      paths[Math.min(series, NAMED_MODELS)] +=
        `M${index + (1 - width) / 2} ${floor}h${width}v${-costUsd / top}h${-width}z`
      floor -= costUsd / top
    }
  })
  return paths
}
