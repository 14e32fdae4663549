// Every text in the document is replaced, unless this file knows it for a built-in name or for interkit's own words.
// So a field that is added later is hidden until it is listed here.

import type { Finding } from '@interkit/stat-core/ledger'
import { IS_BUILT_IN } from './built-in-names.ts'
import type { Dashboard } from './document.ts'

/** Where each kind of label stands: a key, or a list and the key of its rows. */
const KINDS = kindsBy({
  project: 'project projects.key projects.keys',
  branch: 'branch branches.key branches.keys',
  bead: 'bead beads.key beads.keys',
  user: 'user users.key users.keys',
  machine: 'machine machines.key machines.keys',
  pr: 'pr',
  session: 'session sessionId',
  source: 'source sources bySource.key',
  model: 'model byModel.key unpricedModels estimatedModels',
  agent: 'agent for byAgent.key',
  tool: 'byTool.key carried.name',
  file: 'filePath',
  program: 'program',
  metric: 'metrics.name definition.name metric',
  plugin: 'plugin rivals',
  cause: 'compactions.cause',
})

/** Fixed words, dates, and sentences that hold only figures and built-in names. */
const OWN_WORDS = new Set(
  `generatedAt timezone since until at firstAt latestAt from to day days.key byTokenKind.key byLane.key byClass.key maker
  kind category scope unit tier verdict reasons reason status statistic direction definedIn list remedy findings.title
  findings.subject levers bestChange budgets.key`.split(/\s+/),
)
const LEFT_OUT = new Set(['description', 'text', 'details.title'])

function kindsBy(places: Record<string, string>): Map<string, string> {
  return new Map(Object.entries(places).flatMap(([kind, list]) => list.split(' ').map((place) => [place, kind])))
}

export function anonymize(dashboard: Dashboard): Dashboard {
  const numbers = new Map<string, Map<string, number>>()
  /** Numbers names in order of appearance. A hash would let a reader confirm a guess. */
  function rename(kind: string, name: string): string {
    if (IS_BUILT_IN[kind]?.(name)) return name
    const known = numbers.get(kind) ?? new Map<string, number>()
    numbers.set(kind, known.set(name, known.get(name) ?? known.size + 1))
    return `${kind === 'session' ? 's' : kind}-${known.get(name)}`
  }

  function hide(value: unknown, key: string, parent: string): unknown {
    const place = `${parent}.${key}`
    if (LEFT_OUT.has(key) || LEFT_OUT.has(place)) return null
    if (OWN_WORDS.has(key) || OWN_WORDS.has(place)) return value
    if (Array.isArray(value)) return value.map((item) => hide(item, key, parent))
    if (typeof value === 'string') return rename(KINDS.get(place) ?? KINDS.get(key) ?? 'label', value)
    if (typeof value !== 'object' || value === null) return value
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, hide(member, name, key)]))
  }

  const { filter, waste, budgets } = dashboard
  const prepared: Dashboard = {
    ...dashboard,
    waste: { ...waste, findings: waste.findings.map((finding) => withoutNames(finding, rename)) },
    budgets: budgets.map((budget) =>
      budget.scope === 'session' || budget.scope === 'bead'
        ? { ...budget, key: rename(budget.scope, budget.key) }
        : budget,
    ),
  }
  const shown = (name: string, value: string) =>
    /^(?:since|until|timezone)$/.test(name) || IS_BUILT_IN[name]?.(value) ? value : '(hidden)'
  return {
    ...(hide({ ...prepared, filter: {} }, '', '') as Dashboard),
    filter: Object.fromEntries(Object.entries(filter).map(([name, value]) => [name, shown(name, value)])),
  }
}

/** A title names its subject, and may name the programs that a shell ran. */
function withoutNames(finding: Finding, rename: (kind: string, name: string) => string): Finding {
  const { kind, subject, title } = finding
  if (subject === null || /^(?:cache-|model-switch)/.test(kind)) return finding
  const name = rename(kind === 'dear-subagent' ? 'agent' : 'tool', subject)
  const [before, after] =
    kind === 'large-result' ? ['Large ', ' results carried in context'] : ['', title.slice(subject.length)]
  return { ...finding, subject: name, title: title.startsWith(before + subject) ? before + name + after : title }
}
