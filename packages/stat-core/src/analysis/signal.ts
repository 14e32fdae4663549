import { toUsd } from '../pricing/money.ts'
import { costOf } from '../pricing/usage.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'
import { type AgentRow, type AgentRun, agentRunsIn, summariseRuns } from './agents.ts'
import { estimatedUsageIn } from './gaps.ts'
import type { Sum } from './history.ts'
import { type Scope, unfiltered } from './scope.ts'

/** `beads` has what it spent on each, inside the filter. */
type SignalRun = AgentRun & { beads: Sum<'bead'>[]; isEstimated: boolean }

/** One type of subagent on one model. */
export interface SignalRow
  extends Pick<
    AgentRow,
    'agent' | 'runs' | 'unpricedRuns' | 'incompleteRequests' | 'costUsd' | 'costPerRunUsd' | 'runCostUsd'
  > {
  /** The one that made most of each run's requests. */
  model: string
  /** Whether any of these runs' cost rests on estimated cache rates, of whatever model. */
  isEstimated: boolean
  /** The beads that these runs worked on, less those where a request has no price. */
  beads: number
  /** The mean that these runs spent on one of those beads, inside the filter. */
  costPerBeadUsd: number | null
  /** The fault rate of their tool calls, with its 95% interval. */
  failureRate: AgentRow['toolErrorRate']
}

/** Raw cost for a router to weigh against quality. */
export interface CostSignal {
  /** Raised when a key goes or changes its meaning. */
  signalVersion: 1
  /** By agent, then by model. */
  rows: SignalRow[]
}

export async function signalIn(scope: Scope): Promise<CostSignal> {
  const agentRuns = await agentRunsIn(scope)
  const spends = (await scope.history.sums({ ...scope, lane: 'subagent' }, ['run', 'bead'])).filter(
    ({ bead }) => bead !== null,
  )
  const beads = groupBy(spends, ({ run }) => run)
  // The figures are of whole runs, which may reach outside the filter.
  const estimated = new Set((await estimatedUsageIn(unfiltered(scope), ['run'])).map(({ run }) => run))
  const runs = agentRuns.map((run) =>
    Object.assign(run, { beads: beads.get(run.run) ?? [], isEstimated: estimated.has(run.run) }),
  )
  const rows = [...groupBy(runs, ({ agent, model }) => `${agent}\n${model}`).values()]
    .map(signalRow)
    .sort((a, b) => compareText(a.agent, b.agent) || compareText(a.model, b.model))
  return { signalVersion: 1, rows }
}

function signalRow(runs: SignalRun[]): SignalRow {
  const { agent, model } = runs[0] as SignalRun
  const summary = summariseRuns(runs, true)
  const spendByBead = groupBy(
    runs.flatMap((run) => run.beads),
    ({ bead }) => bead,
  )
  const beads = [...spendByBead.values()].filter((spends) =>
    spends.every(({ unpricedRequests }) => unpricedRequests === 0),
  )
  return {
    agent,
    model,
    runs: summary.runs,
    unpricedRuns: summary.unpricedRuns,
    incompleteRequests: summary.incompleteRequests,
    isEstimated: runs.some((run) => run.isEstimated),
    costUsd: summary.costUsd,
    costPerRunUsd: summary.costPerRunUsd,
    runCostUsd: summary.runCostUsd,
    beads: beads.length,
    costPerBeadUsd: beads.length === 0 ? null : toUsd(sumOf(beads.flat(), costOf)) / beads.length,
    failureRate: summary.toolErrorRate,
  }
}
