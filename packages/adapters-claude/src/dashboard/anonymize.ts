import { folderOf } from '@interkit/stat-core/internal/text'
import type { Finding, UsageReportRow } from '@interkit/stat-core/ledger'
import type { Dashboard, DashboardMetric } from './document.ts'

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
const SHORTEST_SECRET = 3

/** Replaces each name where it is a whole part of a label, in any case and with any separators. */
function scrubber(aliases: [name: string, alias: string][]): (label: string) => string {
  const wordsOf = (text: string) => text.match(/\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{L}+|\p{N}+/gu) ?? []
  const secrets = aliases
    .map(([name, alias]) => ({ words: wordsOf(name), alias }))
    .filter(({ words }) => words.join('').length >= SHORTEST_SECRET)
    .sort((a, b) => b.words.join('').length - a.words.join('').length)
  if (secrets.length === 0) return (label) => label

  // The `i` flag would blind the edges to camelCase.
  const anyCase = (word: string) => word.replace(/./gu, (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`)
  const edge = String.raw`(?!(?<=\p{L})\p{Ll}|(?<=\p{Lu})\p{Lu}(?!\p{Ll})|(?<=\p{N})\p{N})`
  const choices = secrets.map(({ words }) => `(${words.map(anyCase).join(String.raw`[^\p{L}\p{N}]*`)})`)
  const pattern = new RegExp(`${edge}(?:${choices.join('|')})${edge}`, 'gu')
  return (label) => label.replace(pattern, (_, ...groups) => secrets[groups.findIndex(Boolean)]?.alias ?? '')
}

/** A bead may be cut from a branch's name, and a description may quote any of them, so those go too. */
export function anonymize(dashboard: Dashboard): Dashboard {
  const { filter, projects, branches, beads, team, budgets, agents, fanout, sessions, waste, tools, metrics } =
    dashboard
  const [project, branch, bead, file] = [namer('project'), namer('branch'), namer('bead'), namer('file')]
  const renamed = (rows: UsageReportRow[], name: Namer) => rows.map((row) => ({ ...row, key: name(row.key) }))
  const undescribed = <TItem extends object>(item: TItem) => ({ ...item, description: null })
  const hidden = (name: string) => name in filter && { [name]: '(hidden)' }

  const keysOf = (rows: UsageReportRow[]) => rows.flatMap(({ key }) => key ?? [])
  const paths = [...keysOf(projects), ...sessions.flatMap((session) => session.project ?? [])]
  const scrub = scrubber([
    ...paths.map((path): [string, string] => [folderOf(path), project(path) ?? '']),
    ...keysOf(beads).map((key): [string, string] => [key, bead(key) ?? '']),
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
    filter: { ...filter, ...hidden('project'), ...hidden('bead') },
    projects: renamed(projects, project),
    branches: renamed(branches, branch),
    beads: renamed(beads, bead),
    team: team && {
      ...team,
      users: renamed(team.users, namer('user')),
      machines: renamed(team.machines, namer('machine')),
    },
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
