import { type Nanodollars, toUsd } from '../pricing/money.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'
import { type AgentRow, type AgentRun, summariseRuns } from './agents.ts'

/** What one run spent on one bead, inside the filter. */
export interface BeadSpend {
  bead: string
  cost: Nanodollars
  isPriced: boolean
}

type SignalRun = AgentRun & { beads: BeadSpend[]; isEstimated: boolean }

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
  /** Tool results flagged as errors, over all tool results, with its 95% interval. */
  failureRate: AgentRow['toolErrorRate']
}

/** Raw cost for a router to weigh against quality. */
export interface CostSignal {
  /** Raised when a key goes or changes its meaning. */
  signalVersion: 1
  /** By agent, then by model. */
  rows: SignalRow[]
}

export function analyseSignal(runs: readonly SignalRun[]): CostSignal {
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
  const beads = [...spendByBead.values()].filter((spends) => spends.every(({ isPriced }) => isPriced))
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
    costPerBeadUsd: beads.length === 0 ? null : toUsd(sumOf(beads.flat(), ({ cost }) => cost)) / beads.length,
    failureRate: summary.toolErrorRate,
  }
}
