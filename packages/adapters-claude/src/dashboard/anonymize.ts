import type { UsageReportRow } from '@interkit/stat-core/ledger'
import type { Dashboard } from './document.ts'

type Namer = (name: string | null) => string | null

/** Numbers names in order of appearance. A hash would let a reader confirm a guess. */
function namer(noun: string): Namer {
  const numbers = new Map<string, number>()
  return (name) => {
    if (name === null) return null
    if (!numbers.has(name)) numbers.set(name, numbers.size + 1)
    return `${noun}-${numbers.get(name)}`
  }
}

/** A bead may be cut from a branch's name, and a description may quote any of them, so those go too. */
export function anonymize(dashboard: Dashboard): Dashboard {
  const { filter, projects, branches, beads, budgets, agents, sessions, waste, metrics } = dashboard
  const [project, branch, bead, file] = [namer('project'), namer('branch'), namer('bead'), namer('file')]
  const renamed = (rows: UsageReportRow[], name: Namer) => rows.map((row) => ({ ...row, key: name(row.key) }))
  const undescribed = <TItem extends object>(item: TItem) => ({ ...item, description: null })
  const hidden = (name: string) => name in filter && { [name]: '(hidden)' }

  return {
    ...dashboard,
    filter: { ...filter, ...hidden('project'), ...hidden('bead') },
    projects: renamed(projects, project),
    branches: renamed(branches, branch),
    beads: renamed(beads, bead),
    budgets: budgets.map((budget) => (budget.scope === 'bead' ? { ...budget, key: bead(budget.key) ?? '' } : budget)),
    agents: { ...agents, dearestRuns: agents.dearestRuns.map(undescribed) },
    sessions: sessions.map((session) => ({
      ...session,
      project: project(session.project),
      runs: session.runs.map(undescribed),
    })),
    waste: {
      ...waste,
      findings: waste.findings.map((finding) => ({
        ...finding,
        evidence: finding.evidence.map((evidence) => ({ ...undescribed(evidence), filePath: file(evidence.filePath) })),
      })),
    },
    metrics: metrics.map((metric) => ({ ...metric, definition: metric.definition && undescribed(metric.definition) })),
  }
}
