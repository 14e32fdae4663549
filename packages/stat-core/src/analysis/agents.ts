import { type Nanodollars, toUsd } from '../pricing/money.ts'
import { type Interval, quantileInterval, wilsonInterval } from '../statistics/intervals.ts'
import { quantile } from '../statistics/quantile.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'

/** One whole subagent run, of those that cost most. */
export interface DearRun {
  sessionId: string
  agentId: string
  agent: string
  description: string | null
  /** The one that made most of its requests. */
  model: string
  costUsd: number
  tokens: number
  unpricedRequests: number
  incompleteRequests: number
  durationMs: number | null
  toolResults: number
  toolErrors: number
}

/** One whole subagent run, with its cost in the unit that adds up exactly. */
export interface AgentRun extends Omit<DearRun, 'costUsd'> {
  cost: Nanodollars
  /** The part of it that the filter covers. */
  costInScope: Nanodollars
}

/** Each with its 95% interval. */
export type Percentiles = Record<'p50' | 'p90' | 'p95', { value: number | null } & Interval>

/** The runs of one type of subagent, or of one type on one model. */
export interface AgentRow {
  agent: string
  /** `null` unless split by model. */
  model: string | null
  /** By cost per run, dearest first. `null` with too few priced runs. */
  rank: number | null
  runs: number
  /** They are left out of the cost per run and its percentiles. */
  unpricedRuns: number
  incompleteRequests: number
  /** Inside the filter. The figures per run are of whole runs. */
  costUsd: number
  costPerRunUsd: number | null
  runCostUsd: Percentiles
  /** The priced runs' costs, cheapest first. Of more than 100, that many at even ranks, the ends included. */
  runCostsUsd: number[]
  /** All five kinds. */
  runTokens: Percentiles
  medianDurationMs: number | null
  /** Results flagged as errors, over all results. */
  toolErrorRate: { value: number | null } & Interval
}

/** What each type of subagent costs per run, and the runs that cost most. */
export interface AgentsReport {
  rows: AgentRow[]
  fewestRunsToRank: number
  dearestRuns: DearRun[]
}

/** The fewest from which a median has an interval. */
const FEWEST_RUNS_TO_RANK = 6
const DEAREST_RUNS = 5
const LISTED_COSTS = 100

export function analyseAgents(runs: readonly AgentRun[], byModel: boolean): AgentsReport {
  const isRanked = (row: AgentRow) => row.runs - row.unpricedRuns >= FEWEST_RUNS_TO_RANK
  const rows = [...groupBy(runs, ({ agent, model }) => (byModel ? `${agent}\n${model}` : agent)).values()]
    .map((members) => summariseRuns(members, byModel))
    .sort(
      (a, b) =>
        Number(isRanked(b)) - Number(isRanked(a)) ||
        (b.costPerRunUsd ?? -1) - (a.costPerRunUsd ?? -1) ||
        compareText(a.agent, b.agent) ||
        compareText(a.model, b.model),
    )
  return {
    rows: rows.map((row, index) => ({ ...row, rank: isRanked(row) ? index + 1 : null })),
    fewestRunsToRank: FEWEST_RUNS_TO_RANK,
    dearestRuns: runs
      .toSorted((a, b) => b.cost - a.cost || compareText(a.sessionId, b.sessionId) || compareText(a.agentId, b.agentId))
      .slice(0, DEAREST_RUNS)
      .map(({ cost, costInScope: _, ...run }) => ({ ...run, costUsd: toUsd(cost) })),
  }
}

export function summariseRuns(runs: AgentRun[], byModel: boolean): AgentRow {
  const { agent, model } = runs[0] as AgentRun
  const priced = runs.filter((run) => run.unpricedRequests === 0)
  const costs = priced.map((run) => toUsd(run.cost)).sort((a, b) => a - b)
  const [results, errors] = [sumOf(runs, (run) => run.toolResults), sumOf(runs, (run) => run.toolErrors)]
  return {
    agent,
    model: byModel ? model : null,
    rank: null,
    runs: runs.length,
    unpricedRuns: runs.length - priced.length,
    incompleteRequests: sumOf(runs, (run) => run.incompleteRequests),
    costUsd: toUsd(sumOf(runs, (run) => run.costInScope)),
    costPerRunUsd: priced.length === 0 ? null : toUsd(sumOf(priced, (run) => run.cost)) / priced.length,
    runCostUsd: percentiles(costs),
    runCostsUsd: atEvenRanks(costs, LISTED_COSTS),
    runTokens: percentiles(runs.map((run) => run.tokens)),
    medianDurationMs: percentiles(runs.flatMap((run) => run.durationMs ?? [])).p50.value,
    toolErrorRate: { value: results === 0 ? null : errors / results, ...wilsonInterval(errors, results) },
  }
}

function atEvenRanks(sorted: number[], most: number): number[] {
  if (sorted.length <= most) return sorted
  return Array.from({ length: most }, (_, index) => sorted[Math.round((index * (sorted.length - 1)) / (most - 1))] ?? 0)
}

function percentiles(values: number[]): Percentiles {
  const sorted = Float64Array.from(values).sort()
  const at = (q: number) => ({ value: quantile(sorted, q), ...quantileInterval(sorted, q) })
  return { p50: at(0.5), p90: at(0.9), p95: at(0.95) }
}
