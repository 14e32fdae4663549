import { useMemo, useState } from 'preact/hooks'
import { integer, shortNames } from '../../print/format.ts'
import { DEMO_NOTICE, periodText } from '../../wording/report.ts'
import { problemOf, useChoice } from './choice.ts'
import type { PageData } from './data.ts'
import { clockTime } from './labels.ts'
import { Card } from './parts/card.tsx'
import { Agents } from './sections/agents.tsx'
import { Answer } from './sections/answer.tsx'
import { Breakdowns } from './sections/breakdowns.tsx'
import { Filters } from './sections/filters.tsx'
import { Metrics } from './sections/metrics.tsx'
import { Sessions } from './sections/sessions.tsx'
import { WasteAndTools } from './sections/waste.tsx'
import { chosenFrom, rowsOf } from './slice.ts'
import type { View } from './view.ts'

const SECTIONS = [
  { id: 'overview', title: 'Overview', Body: Answer },
  { id: 'spend', title: 'Where it went', Body: Breakdowns },
  { id: 'sessions', title: 'Sessions', Body: Sessions },
  { id: 'agents', title: 'Agents', Body: Agents },
  { id: 'waste', title: 'Waste', Body: WasteAndTools },
  { id: 'metrics', title: 'Metrics', Body: Metrics },
]

export function App({ data }: { data: PageData }) {
  const { cube } = data.explorer
  const choice = useChoice(cube.labels.session)
  const problem = problemOf(choice, cube.labels)
  const [allRows, projectName] = useMemo(() => [rowsOf(cube), shortNames(cube.labels.project)] as const, [cube])
  const names = useMemo(
    () => new Map(cube.labels.project.map((path) => [path, projectName(path)])),
    [cube, projectName],
  )
  const view: View = {
    ...{ data, choice, allRows, rows: chosenFrom(allRows, choice), isNarrowed: Object.keys(choice).length > 0 },
    projectName: (path) => names.get(path) ?? projectName(path),
  }
  const sections = allRows.length === 0 ? SECTIONS.slice(-1) : problem === null ? SECTIONS : []
  return (
    <>
      <header class="bar">
        <span class="brand">interkit</span>
        <nav aria-label="Sections">
          {sections.map(({ id, title }) => (
            <button type="button" key={id} onClick={() => show(id)}>
              {title}
            </button>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main>
        <Heading data={data} />
        {allRows.length === 0 ? <Nothing data={data} /> : <Filters view={view} />}
        {allRows.length > 0 && problem !== null && (
          <p class="empty" role="alert">
            {problem}
          </p>
        )}
        {sections.map(({ id, title, Body }) => (
          <section key={id} id={id} tabIndex={-1} aria-labelledby={`${id}-title`}>
            <h2 id={`${id}-title`}>{title}</h2>
            <div class="cards">
              <Body view={view} />
            </div>
          </section>
        ))}
      </main>
      <Footer data={data} />
    </>
  )
}

/** The address's fragment holds the choice, so it cannot also name a section. */
function show(id: string): void {
  document.getElementById(id)?.focus({ preventScroll: true })
  document.getElementById(id)?.scrollIntoView()
}

function Nothing({ data: { filter } }: { data: PageData }) {
  const text =
    Object.keys(filter).length > 0
      ? 'No request matches the filters that this file was made with. Make it again with wider ones.'
      : 'No transcripts were found. `interkit status` says where it looked, and `interkit dashboard --demo` shows made-up data.'
  return (
    <section id="overview" aria-labelledby="overview-title">
      <h2 id="overview-title">Overview</h2>
      <Card title="Cost" empty={text} />
    </section>
  )
}

function ThemeSwitch() {
  const [theme, setTheme] = useState(
    () =>
      stored((storage) => storage.getItem('interkit-theme')) ??
      (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light'),
  )
  const other = theme === 'dark' ? 'light' : 'dark'
  document.documentElement.dataset.theme = theme
  function toggle() {
    stored((storage) => storage.setItem('interkit-theme', other))
    setTheme(other)
  }
  return (
    <button type="button" class="theme" aria-label={other === 'light' ? 'Light theme' : 'Dark theme'} onClick={toggle}>
      {other === 'light' ? 'Light' : 'Dark'}
    </button>
  )
}

/** A browser may keep its storage from a file. */
function stored<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage)
  } catch {
    return null
  }
}

function Heading({ data: { report, filter, demo, anonymized } }: { data: PageData }) {
  return (
    <div class="heading">
      <h1>What the agents cost</h1>
      <p>
        {report.period && <span>{periodText(report.period)}, </span>}
        <span>{report.timezone}</span>
        {demo && <span class="chip demo">{DEMO_NOTICE}</span>}
        {anonymized && <span class="chip">Anonymized</span>}
        {Object.entries(filter).map(([name, value]) => (
          <span key={name} class="chip">
            {name}: <bdi>{value}</bdi>
          </span>
        ))}
      </p>
    </div>
  )
}

function Footer({ data: { explorer, generatedAt, report, anonymized } }: { data: PageData }) {
  const { unnamedSessions } = explorer.cube
  return (
    <footer>
      <p>
        Made by interkit on {clockTime(Date.parse(generatedAt), report.timezone)}. Cost is at API list prices, and is
        not an invoice.
      </p>
      {unnamedSessions > 0 && (
        <p>
          To stay small, this file does not list the {integer(unnamedSessions)} cheapest sessions. Costs count them all.
        </p>
      )}
      {anonymized && (
        <p>Every name that is not built in is numbered, and descriptions are left out. Times and the time zone stay.</p>
      )}
    </footer>
  )
}
