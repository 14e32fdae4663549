import { useState } from 'preact/hooks'
import { integer } from '../../print/format.ts'
import { DEMO_NOTICE, periodText } from '../../wording/report.ts'
import type { PageData } from './data.ts'
import { clockTime } from './labels.ts'
import { Agents } from './sections/agents.tsx'
import { Metrics } from './sections/metrics.tsx'
import { Overview } from './sections/overview.tsx'
import { Sessions } from './sections/sessions.tsx'
import { WasteAndTools } from './sections/waste.tsx'

const SECTIONS = [
  { id: 'overview', title: 'Overview', Body: Overview },
  { id: 'agents', title: 'Agents', Body: Agents },
  { id: 'sessions', title: 'Sessions', Body: Sessions },
  { id: 'waste', title: 'Waste and tools', Body: WasteAndTools },
  { id: 'metrics', title: 'Metrics', Body: Metrics },
]

export function App({ data }: { data: PageData }) {
  return (
    <>
      <header class="bar">
        <span class="brand">interkit</span>
        <nav aria-label="Sections">
          {SECTIONS.map(({ id, title }) => (
            <a key={id} href={`#${id}`}>
              {title}
            </a>
          ))}
        </nav>
        <ThemeSwitch />
      </header>
      <main>
        <Heading data={data} />
        {SECTIONS.map(({ id, title, Body }) => (
          <section key={id} id={id} aria-labelledby={`${id}-title`}>
            <h2 id={`${id}-title`}>{title}</h2>
            <div class="cards">
              <Body data={data} />
            </div>
          </section>
        ))}
        <Footer data={data} />
      </main>
    </>
  )
}

function ThemeSwitch() {
  const [isDark, setDark] = useState(matchMedia('(prefers-color-scheme: dark)').matches)
  function toggle() {
    document.documentElement.dataset.theme = isDark ? 'light' : 'dark'
    setDark(!isDark)
  }
  return (
    <button type="button" class="theme" aria-label={isDark ? 'Light theme' : 'Dark theme'} onClick={toggle}>
      {isDark ? 'Light' : 'Dark'}
    </button>
  )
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

function Footer({ data: { omitted, generatedAt, report, anonymized } }: { data: PageData }) {
  const cuts = omitted.map(({ list, shown, total }) => `${integer(shown)} of ${integer(total)} ${list}`)
  return (
    <footer>
      <p>
        Made by interkit on {clockTime(Date.parse(generatedAt), report.timezone)}. Cost is at API list prices, and is
        not an invoice.
      </p>
      {cuts.length > 0 && <p>To stay small, this file lists {cuts.join(', ')}. Totals count them all.</p>}
      {anonymized && (
        <p>
          Projects, branches, beads, files, users and machines are numbered, and descriptions are left out. Session ids
          and the names of models stay. So do those of agent types, tools and metrics, but for a project, branch, bead,
          user or machine inside one.
        </p>
      )}
    </footer>
  )
}
