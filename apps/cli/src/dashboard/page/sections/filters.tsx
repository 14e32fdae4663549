import { useMemo } from 'preact/hooks'
import { addressOf, type Choosable, go, isDay, LABELS } from '../choice.ts'
import { nameOf } from '../labels.ts'
import { groupsBy } from '../slice.ts'
import type { View } from '../view.ts'

const MENUS: Choosable[] = ['project', 'source', 'model', 'branch', 'agent', 'user']
/** The rest are reached through the tables. */
const MOST_OPTIONS = 200

export function Filters({ view }: { view: View }) {
  const { choice, allRows, data } = view
  const menus = useMemo(
    () =>
      MENUS.map((kind) => ({ kind, labels: groupsBy(allRows, kind).flatMap(({ key }) => key ?? []) })).filter(
        ({ labels }) => labels.length > 1,
      ),
    [allRows],
  )
  const chosen = Object.entries(choice) as [keyof typeof LABELS, string][]
  return (
    <>
      <form class="filters" aria-label="Filters" onSubmit={(event) => event.preventDefault()}>
        {(['since', 'until'] as const).map((end) => (
          <label key={end}>
            {LABELS[end]}
            <input
              type="date"
              value={isDay(choice[end]) ? choice[end] : ''}
              min={data.report.period?.since}
              max={data.report.period?.until}
              onChange={({ currentTarget: { value, validity } }) => validity.valid && go({ ...choice, [end]: value })}
            />
          </label>
        ))}
        {menus.map(({ kind, labels }) => (
          <label key={kind}>
            {LABELS[kind]}
            <select
              value={choice[kind] ?? ''}
              onChange={(event) => go({ ...choice, [kind]: event.currentTarget.value })}
            >
              <option value="">All</option>
              {[...new Set([...labels.slice(0, MOST_OPTIONS), choice[kind] ?? []].flat())].map((label) => (
                <option key={label} value={label}>
                  {nameOf(view, kind, label)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </form>
      {chosen.length > 0 && (
        <p class="chosen">
          {chosen.map(([name, value]) => (
            <a key={name} class="chip" href={addressOf({ ...choice, [name]: undefined })} title="Remove">
              {LABELS[name]}: <bdi>{name === 'since' || name === 'until' ? value : nameOf(view, name, value)}</bdi> ×
            </a>
          ))}
          <a href={addressOf({})}>Show everything</a>
        </p>
      )}
    </>
  )
}
