// The modes that give dollars. A sum that includes a model without a price is `null`, with the known part beside it.

import { groupBy, sumOf } from '../../support/collections.ts'
import { ratio, round, tabulate } from '../figures.ts'
import {
  completenessOf,
  dollarsOf,
  importedIn,
  inputOf,
  outputOf,
  runsIn,
  type Shares,
  spanOf,
  tokensOf,
  totalDollarsOf,
} from './sums.ts'

const MIN_RUNS = 2

export function byModel(shares: Shares) {
  return tabulate(
    shares,
    ({ model }) => ({ model }),
    (group) => ({
      runs: runsIn(group),
      input_tokens: inputOf(group),
      output_tokens: outputOf(group),
      total_tokens: tokensOf(group),
      cost_usd: dollarsOf(group),
      cache_read_tokens: sumOf(group, (share) => share.cacheReadTokens),
      cache_creation_tokens: sumOf(group, (share) => share.cacheWrite5mTokens + share.cacheWrite1hTokens),
      pricing_basis: 'api_equivalent',
      pricing_status: dollarsOf(group) === null ? 'unpriced' : 'priced',
      ...importedIn(group),
    }),
  ).sort((a, b) => (b.cost_usd ?? -1) - (a.cost_usd ?? -1))
}

export function sessionCost(shares: Shares, sessionId: string) {
  const span = spanOf(shares)
  return [
    {
      session_id: sessionId,
      agent_runs: runsIn(shares),
      input_tokens: inputOf(shares),
      output_tokens: outputOf(shares),
      total_tokens: tokensOf(shares),
      cost_usd: totalDollarsOf(shares),
      first_run: span?.first ?? null,
      last_run: span?.last ?? null,
      by_model: byModel(shares),
      ...completenessOf(shares),
    },
  ]
}

export function costSnapshot(shares: Shares, { bead, phases, now }: { bead: string; phases: string[]; now: number }) {
  const models = byModel(shares)
  const sumOfRows = sumOf(models, (row) => row.cost_usd ?? 0)
  return {
    bead_id: bead,
    captured_at: new Date(now).toISOString().replace(/\.\d+Z$/, 'Z'),
    total_cost_usd: totalDollarsOf(shares) === null ? null : round(sumOfRows, 4),
    by_model: models,
    phases_seen: phases,
    ...completenessOf(shares),
  }
}

export function effectiveness(shares: Shares) {
  const delegated = shares.filter(({ isMain }) => !isMain)
  return tabulate(delegated, ({ agent }) => ({ agent_name: agent }), perRun)
    .filter(({ runs }) => runs >= MIN_RUNS)
    .sort((a, b) => (b.avg_cost_usd ?? -1) - (a.avg_cost_usd ?? -1))
}

function perRun(shares: Shares) {
  const runs = [...groupBy(shares, ({ run }) => run).values()]
  const unpricedRuns = runs.filter((run) => dollarsOf(run) === null).length
  return {
    runs: runs.length,
    avg_tokens: Math.trunc(tokensOf(shares) / runs.length),
    avg_input: Math.trunc(inputOf(shares) / runs.length),
    avg_output: Math.trunc(outputOf(shares) / runs.length),
    max_tokens: runs.reduce((most, run) => Math.max(most, tokensOf(run)), 0),
    output_ratio: ratio(outputOf(shares), tokensOf(shares), 4),
    avg_cost_usd: dollarsOf(shares, runs.length),
    total_cost_usd: dollarsOf(shares),
    unpriced_runs: unpricedRuns,
    pricing_status: unpricedRuns === 0 ? 'priced' : 'incomplete',
    ...importedIn(shares),
  }
}
