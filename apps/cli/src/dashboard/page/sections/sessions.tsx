import { useState } from 'preact/hooks'
import { count, integer, NO_VALUE } from '../../../print/format.ts'
import { Card } from '../parts/card.tsx'
import { amount, COST, minor, words } from '../parts/columns.tsx'
import { picks } from '../parts/links.tsx'
import { type Column, Table } from '../parts/table.tsx'
import { type Group, groupsBy, missingSubagentsOf, type Row } from '../slice.ts'
import type { View } from '../view.ts'
import { SessionPanel } from './session.tsx'

const FIRST_ROWS = 10

export function Sessions({ view }: { view: View }) {
  const { data, rows, choice } = view
  const { cube, details, timelines } = data.explorer
  const [search, setSearch] = useState('')
  const titles = new Map(details.flatMap(({ sessionId, title }) => (title === null ? [] : [[sessionId, title]])))
  const wanted = search.toLowerCase().split(/\s+/).filter(Boolean)
  const all = groupsBy(rows, 'session').filter(({ key }) => key !== null)
  const found = all.filter(({ key, rows: own }) => {
    const labels = wanted.length === 0 ? '' : [titles.get(key as string), ...own.map(labelsOf)].join(' ').toLowerCase()
    return wanted.every((word) => labels.includes(word))
  })
  const lastOf = ({ rows: own }: Group) => own.reduce((last, row) => ((row.day ?? '') >= (last.day ?? '') ? row : last))
  const missing = missingSubagentsOf(cube)
  const subagentsOf = ({ rows: own }: Group) => new Set(own.map(({ run }) => run).filter((run) => run >= 0)).size
  const columns: Column<Group>[] = [
    picks(view, 'Session', 'session', ({ key }) => key),
    ...(titles.size === 0 ? [] : [words<Group>('Title', ({ key }) => titles.get(key as string) ?? null)]),
    picks(view, 'Project', 'project', (session) => lastOf(session).project),
    minor({
      title: 'Last day',
      value: (session) => lastOf(session).day,
      cell: (session) => lastOf(session).day ?? NO_VALUE,
    }),
    minor(amount('Requests', ({ requests }) => requests)),
    minor({
      title: 'Subagents',
      value: subagentsOf,
      cell: (session) =>
        integer(subagentsOf(session)) + (missing.get(session.key) ? ` (${missing.get(session.key)} missing)` : ''),
    }),
    COST,
  ]
  // Unasked, it shows one that has something to show.
  const withSubagents = new Set(
    [...data.sessions, ...timelines].filter((one) => one.subagents > 0).map((one) => one.sessionId),
  )
  const shown =
    choice.session ??
    (view.isNarrowed ? undefined : (all.find(({ key }) => withSubagents.has(key as string)) ?? all[0])?.key)
  const unlisted =
    cube.unnamedSessions > 0 ? ` The ${integer(cube.unnamedSessions)} cheapest of the file are not listed.` : ''
  return (
    <>
      <Card
        title="All sessions"
        empty={all.length === 0 && `No listed session matches this choice.${unlisted}`}
        note={`Choose one for its prompts, agents and context.${unlisted}`}
      >
        <label class="aside">
          <span aria-live="polite">{count(found.length, 'session')}</span>
          <input
            type="search"
            aria-label="Search sessions"
            placeholder="Search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        <Table label="All sessions" rows={found} columns={columns} first={FIRST_ROWS} />
      </Card>
      {shown && rows.length > 0 && <SessionPanel key={shown} view={view} sessionId={shown} />}
    </>
  )
}

function labelsOf({ session, project, branch, day, model, agent, source, pr, bead, user }: Row): string {
  return [session, project, branch, day, model, agent, source, pr, bead, user].join(' ')
}
