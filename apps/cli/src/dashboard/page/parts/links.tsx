import { addressOf, type Choice, type Choosable } from '../choice.ts'
import { nameOf } from '../labels.ts'
import type { View } from '../view.ts'
import type { Column } from './table.tsx'

/** Adds a label to the choice, or takes it out again. */
function Pick({ view, kind, label }: { view: View; kind: Choosable; label: string | null }) {
  if (label === null) return <span class="faint">(none)</span>
  const isChosen = view.choice[kind] === label
  const choice: Choice = { ...view.choice, [kind]: isChosen ? undefined : label }
  return (
    <a href={addressOf(choice)} title={label} aria-current={isChosen}>
      {nameOf(view, kind, label)}
    </a>
  )
}

export function picks<TRow>(
  view: View,
  title: string,
  kind: Choosable,
  label: (row: TRow) => string | null,
): Column<TRow> {
  return {
    title,
    isText: true,
    value(row) {
      const text = label(row)
      return text && nameOf(view, kind, text)
    },
    cell: (row) => <Pick view={view} kind={kind} label={label(row)} />,
  }
}
