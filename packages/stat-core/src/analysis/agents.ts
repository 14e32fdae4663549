import * as v from 'valibot'
import { durationOf, mostUsedFirst } from '../model/session.ts'
import { type Nanodollars, totalTokens } from '../model/tokens.ts'
import { toUsd } from '../pricing/money.ts'
import { costOf, type Measures } from '../pricing/usage.ts'
import { type Interval, quantileInterval } from '../statistics/intervals.ts'
import { quantile } from '../statistics/quantile.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'
import { checkOptions } from '../support/options.ts'
import type { RunUsage, Selection } from './history.ts'
import type { Filter, Scope } from './scope.ts'
import { type CallOutcomes, faultRateOf, noOutcomes, sumOutcomes } from './tools/outcomes.ts'

/** Which subagent runs to cover, and how to split them. */
export interface AgentsOptions extends Filter {
  /** Splits each type by the model that made most of a run's requests. */
  byModel?: boolean
}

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

/** One whole subagent run. */
export interface AgentRun extends RunUsage {
  model: string
  /** The part of its cost that the filter covers. */
  costInScope: Nanodollars
  outcomes: CallOutcomes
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
  /** The fault rate of `tools`: faults over the calls that ran to a result. Refused and cancelled ones did not. */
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

/** The subagent runs that were active inside the scope. */
export async function agentRunsIn(scope: Scope): Promise<AgentRun[]> {
  const { history } = scope
  const active: Selection = { ...scope, lane: 'subagent' }
  const whole = { ...active, wholeRuns: true }
  const runs = await history.runs(whole)
  const costs = new Map((await history.sums(active, ['run'])).map((sum) => [sum.run, costOf(sum)]))
  const models = groupBy(await history.sums(whole, ['run', 'model']), ({ run }) => run)
  const outcomes = await history.callOutcomes(active)
  return runs.map((run) =>
    Object.assign(run, {
      model: mostUsedFirst(models.get(run.run) ?? [])[0] ?? '',
      costInScope: costs.get(run.run) ?? 0,
      outcomes: outcomes.get(run.run) ?? noOutcomes(),
    }),
  )
}

export async function agentsIn(scope: Scope, options?: AgentsOptions): Promise<AgentsReport> {
  const { byModel } = checkOptions(v.object({ byModel: v.nullish(v.boolean(), false) }), options)
  const runs = await agentRunsIn(scope)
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
      .toSorted(
        (a, b) => costOf(b) - costOf(a) || compareText(a.session, b.session) || compareText(a.agentId, b.agentId),
      )
      .slice(0, DEAREST_RUNS)
      .map(describeRun),
  }
}

function describeRun(run: AgentRun): DearRun {
  const { agentId, agent, description, model, unpricedRequests, incompleteRequests, outcomes } = run
  return {
    sessionId: run.session,
    agentId,
    agent,
    description,
    model,
    tokens: totalTokens(run),
    unpricedRequests,
    incompleteRequests,
    durationMs: durationOf(run),
    toolResults: outcomes.calls - outcomes.pending,
    toolErrors: outcomes.errors,
    costUsd: toUsd(costOf(run)),
  }
}

/** In dollars, cheapest first. A run with an unpriced request has no known cost. */
export function pricedCostsOf(runs: readonly Measures[]): number[] {
  return runs.flatMap((run) => (run.unpricedRequests === 0 ? [toUsd(costOf(run))] : [])).sort((a, b) => a - b)
}

export function summariseRuns(runs: AgentRun[], byModel: boolean): AgentRow {
  const { agent, model } = runs[0] as AgentRun
  const priced = runs.filter((run) => run.unpricedRequests === 0)
  const costs = pricedCostsOf(priced)
  const { faultRate, interval } = faultRateOf(sumOutcomes(runs.map(({ outcomes }) => outcomes)))
  return {
    agent,
    model: byModel ? model : null,
    rank: null,
    runs: runs.length,
    unpricedRuns: runs.length - priced.length,
    incompleteRequests: sumOf(runs, (run) => run.incompleteRequests),
    costUsd: toUsd(sumOf(runs, (run) => run.costInScope)),
    costPerRunUsd: priced.length === 0 ? null : toUsd(sumOf(priced, costOf)) / priced.length,
    runCostUsd: percentiles(costs),
    runCostsUsd: atEvenRanks(costs, LISTED_COSTS),
    runTokens: percentiles(runs.map(totalTokens)),
    medianDurationMs: percentiles(runs.flatMap((run) => durationOf(run) ?? [])).p50.value,
    toolErrorRate: { value: faultRate, ...interval },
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
