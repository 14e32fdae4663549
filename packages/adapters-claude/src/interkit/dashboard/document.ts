import type {
  AgentsReport,
  CarriedCost,
  CostReport,
  FanoutReport,
  PromptRow,
  SessionNode,
  ToolsReport,
  UsageCube,
  UsageReportRow,
  WasteCase,
  WasteReport,
  WhatifReport,
} from '@interkit/stat-core/ledger'
import type { Comparison, MetricStatus, SeriesPoint } from '@interkit/track-core/store'
import type { BudgetReport } from '../budgets.ts'

/** All that the dashboard shows. Each part is the answer of the query of that name, with long lists cut. */
export interface Dashboard {
  generatedAt: string
  /** The filters that were given. */
  filter: Record<string, string>
  anonymized: boolean
  report: Omit<CostReport, 'agentTypes' | 'topProjects' | 'topSessions' | 'topFindings' | 'fanout'>
  projects: UsageReportRow[]
  branches: UsageReportRow[]
  beads: UsageReportRow[]
  /** Only from a team's database. It lacks details if a machine kept its descriptions and paths to itself. */
  team: { users: UsageReportRow[]; machines: UsageReportRow[]; lacksDetails: boolean } | null
  /** As they stand now, whatever the filter. */
  budgets: BudgetReport['budgets']
  agents: AgentsReport
  fanout: Omit<FanoutReport, 'bySession'>
  /** The dearest ones. */
  sessions: SessionTimeline[]
  waste: WasteReport
  tools: Pick<ToolsReport, 'totals' | 'byTool' | 'byClass'>
  metrics: DashboardMetric[]
  explorer: Explorer
  /** The lists that were cut. */
  omitted: Omission[]
}

/** What lets the page answer questions by itself. */
export interface Explorer {
  cube: UsageCube
  /** With what every choice among its levers saves. */
  whatif: WhatifReport
  /** Of the dearest sessions. */
  details: SessionDetail[]
  /** Of the sessions of the dearest subagent runs, where `sessions` lacks them. */
  timelines: SessionTimeline[]
  /** The dearest cases of waste. `finding` is a place in `waste.findings`. */
  cases: (WasteCase & { finding: number })[]
}

/** One session's prompts inside the filter, and what filled the context of all of it. */
export interface SessionDetail {
  sessionId: string
  /** Only if prompts were asked for, as is a prompt's `text`. */
  title: string | null
  promptCount: number
  /** The dearest. */
  prompts: Pick<PromptRow, 'at' | 'text' | 'requests' | 'costUsd' | 'unpricedRequests' | 'contextTokens' | 'reasons'>[]
  carried: Omit<CarriedCost, 'share'>[]
}

/** A list that was cut short to keep the page small. */
export interface Omission {
  list: 'projects' | 'branches' | 'beads' | 'users' | 'machines' | 'sessions' | 'findings' | 'tools' | 'metrics'
  shown: number
  total: number
}

/** A whole session over time, which is in milliseconds. */
export interface SessionTimeline {
  sessionId: string
  project: string | null
  /** Inside the filter, as are the requests. */
  costUsd: number
  requests: number
  unpricedRequests: number
  /** Also outside the filter. */
  whole: { costUsd: number; unpricedRequests: number }
  /** The main thread, then the dearest subagents in order of their start. */
  runs: TimelineRun[]
  subagents: number
  fanout: Pick<FanoutReport['overall'], 'verdict' | 'parallelism'> | null
  /** The main thread's prompt sizes. A long list keeps the highs and lows. */
  context: [at: number, tokens: number][]
  compactions: (SessionNode['compactions'][number] & { at: string })[]
  /** The stretches in which any of its runs was active. */
  stretches: [from: number, to: number][]
}

/** A main thread or a subagent on a timeline. */
export interface TimelineRun
  extends Pick<
    SessionNode,
    | 'agentId'
    | 'agent'
    | 'description'
    | 'durationMs'
    | 'requests'
    | 'costUsd'
    | 'unpricedRequests'
    | 'peakContextTokens'
  > {
  model: string | null
  working: [from: number, to: number][]
}

type Change = Comparison['changes'][number]

/** A verdict with the data under it. */
export interface DashboardMetric extends MetricStatus {
  series: SeriesPoint[]
  /** The latest observations, oldest first. */
  recent: [at: number, value: number][]
  /** By each key of the latest observations' context that has a few values, such as a variant. */
  comparisons: {
    by: string
    base: string
    changes: (Pick<Change, 'verdict' | 'percent' | 'difference' | 'interval'> & { key: string })[]
  }[]
}
