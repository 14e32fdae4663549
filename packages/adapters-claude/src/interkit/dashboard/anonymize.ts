import { folderOf } from '@interkit/stat-core/internal'
import type { Finding, ProjectFolder, UsageReportRow } from '@interkit/stat-core/ledger'
import type { Dashboard, DashboardMetric } from './document.ts'
import { type Secret, scrubber } from './scrub.ts'

/** Every name that the ledger knows, also outside the filter. */
export type KnownNames = Record<'branch' | 'bead' | 'user' | 'machine', string[]> & { folders: ProjectFolder[] }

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

/** Replacing a word in a name that every reader knows would give the word away. */
const STOCK_AGENT = /^(?:main|unknown|compaction|general-purpose|Explore|Plan|claude-code-guide|statusline-setup)$/
const STOCK_BRANCH = /^(?:main|master|trunk|develop|HEAD)$/

/** A bead may be cut from a branch's name, and a description may quote any of them, so those go too. */
export function anonymize(dashboard: Dashboard, known: KnownNames): Dashboard {
  const { filter, projects, branches, beads, team, budgets, agents, fanout, sessions, waste, tools, metrics } =
    dashboard
  const [project, branch, bead, file] = [namer('project'), namer('branch'), namer('bead'), namer('file')]
  const [user, machine] = [namer('user'), namer('machine')]
  const renamed = (rows: UsageReportRow[], name: Namer) =>
    rows.map((row) => ({ ...row, key: name(row.key), keys: [name(row.key)] }))
  const undescribed = <TItem extends object>(item: TItem) => ({ ...item, description: null })
  const hidden = (name: string) => name in filter && { [name]: '(hidden)' }

  const secret = (text: string, name: Namer, key = text): Secret => [text, () => name(key) ?? '']
  const scrub = scrubber([
    ...known.folders.flatMap((found) =>
      Object.values(found).map((path) => secret(folderOf(path), project, found.project)),
    ),
    ...known.bead.map((key) => secret(key, bead)),
    ...known.branch.filter((key) => !STOCK_BRANCH.test(key)).map((key) => secret(key, branch)),
    ...known.user.map((key) => secret(key, user)),
    ...known.machine.map((key) => secret(key, machine)),
  ])
  const agentName = (name: string) => (STOCK_AGENT.test(name) ? name : scrub(name))
  const toolName = (name: string) => (name.startsWith('mcp__') ? scrub(name) : name)
  const run = <TRun extends { agent: string; agentId: string | null }>(item: TRun) => ({
    ...undescribed(item),
    agent: agentName(item.agent),
    agentId: item.agentId && scrub(item.agentId),
  })

  return {
    ...dashboard,
    filter: {
      ...filter,
      ...hidden('project'),
      ...hidden('bead'),
      ...hidden('tags'),
      ...hidden('branch'),
      ...(filter.agent && { agent: agentName(filter.agent) }),
    },
    projects: renamed(projects, project),
    branches: renamed(branches, branch),
    beads: renamed(beads, bead),
    team: team && { ...team, users: renamed(team.users, user), machines: renamed(team.machines, machine) },
    budgets: budgets.map((budget) => (budget.scope === 'bead' ? { ...budget, key: bead(budget.key) ?? '' } : budget)),
    agents: {
      ...agents,
      rows: agents.rows.map((row) => ({ ...row, agent: agentName(row.agent) })),
      dearestRuns: agents.dearestRuns.map(run),
    },
    fanout: { ...fanout, byAgent: fanout.byAgent.map((row) => ({ ...row, key: agentName(row.key) })) },
    sessions: sessions.map((session) => ({
      ...session,
      project: project(session.project),
      runs: session.runs.map(run),
    })),
    waste: {
      ...waste,
      findings: waste.findings.map((finding) => ({
        ...withSubject(finding, finding.kind === 'dear-subagent' ? agentName : toolName),
        evidence: finding.evidence.map((evidence) => ({
          ...undescribed(evidence),
          agent: agentName(evidence.agent),
          filePath: file(evidence.filePath),
        })),
      })),
    },
    tools: { ...tools, byTool: tools.byTool.map((row) => ({ ...row, key: row.key && toolName(row.key) })) },
    metrics: metrics.map((metric) => renamedMetric(metric, metric.definition?.plugin === 'interkit' ? String : scrub)),
  }
}

function withSubject(finding: Finding, rename: (name: string) => string): Finding {
  if (finding.subject === null) return finding
  const subject = rename(finding.subject)
  return { ...finding, subject, title: finding.title.replace(finding.subject, () => subject) }
}

function renamedMetric(metric: DashboardMetric, rename: (name: string) => string): DashboardMetric {
  const { definition, baseline } = metric
  const name = rename(metric.name)
  return {
    ...metric,
    name,
    baseline: baseline && { ...baseline, metric: name },
    definition: definition && {
      ...definition,
      name,
      feature: definition.feature && rename(definition.feature),
      plugin: definition.plugin && rename(definition.plugin),
      description: null,
    },
  }
}
