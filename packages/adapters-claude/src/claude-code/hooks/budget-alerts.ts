import { join } from 'node:path'
import { type Budget, checkBudgets } from '@interkit/stat-core'
import { withCommas } from '@interkit/stat-core/internal'
import { despiteFailure, logHookFailure } from '../../host/failures.ts'
import { hookConfig, limitsOf } from '../../host/hook-config.ts'
import { isSnapshotOutdated } from '../../host/snapshot.ts'
import { fileNameOf, isFirstToClaim } from '../../host/state-files.ts'
import { followContext } from '../../interverse/context/timeline.ts'
import { publishBudget } from '../../interverse/interband.ts'
import { readLiveSpend } from '../spend/live-spend.ts'
import { dollars, label, percentUsed } from '../wording.ts'
import type { HookHandler } from './hook.ts'
import { syncSoon } from './upkeep.ts'

/** Well inside the hook's time-out, however long the session was before the plugin first saw it. */
const ALLOWED_MS = 4000
/** Only a sync counts by project, model, source or tag. */
const NARROW_LAG_MS = 5 * 60_000

/** Tells the user when a budget reaches 50, 80 and 95%, once each. */
export const alertBudgets: HookHandler = async (input, context) => {
  const { locations, env, now } = context
  // An alert comes once, so it waits for the main thread, which the user reads.
  if (input.event === 'PreToolUse' || input.agentId !== null) return
  const config = await hookConfig(locations)
  const limits = limitsOf(config, env, (error) => logHookFailure(locations, 'Budgets', error))
  if (Object.keys(limits).length + config.narrowBudgets.length === 0) return
  if (config.narrowBudgets.length > 0 && isSnapshotOutdated(locations, now - NARROW_LAG_MS))
    await syncSoon(input, context)

  const despite = <T>(fallback: T, work: () => T) => despiteFailure(locations, 'Budgets', fallback, work)
  const timeline = despite([], () => followContext(input.sessionId, context))
  const spend = readLiveSpend(input, context, { config, timeline, allowedMs: ALLOWED_MS })
  // With nowhere to remember it, a repeated alert is better than none.
  const isNews = (budget: Budget) => despite(true, () => isFirstToClaim(join(locations.state, 'once', markOf(budget))))
  const budgets = [...checkBudgets(limits, spend.history, spend), ...spend.narrowBudgets]
  const news = budgets.filter((budget) => budget.tier !== null && isNews(budget))

  for (const budget of news.filter(({ scope, unit }) => scope === 'session' && unit === 'tokens')) {
    despite(undefined, () => publishBudget(budget, env, now))
  }
  return news.length === 0 ? undefined : { tellUser: news.map(alertOf).join('\n') }
}

/** A new limit starts its tiers again. */
function markOf({ scope, unit, limit, tier, key, only }: Budget): string {
  return fileNameOf(`${scope}-${unit}-${limit}-${tier}-${key}${only ? `-${only.kind}-${only.name}` : ''}`)
}

function alertOf(budget: Budget): string {
  const { scope, key, unit, used, limit, unpricedRequests, only } = budget
  const period = {
    session: 'This session',
    bead: `Bead ${label(key)}`,
    day: 'Today',
    week: 'This week',
    month: 'This month',
  }[scope]
  const subject = only ? `${period}, ${only.kind} ${label(only.name)}` : period
  const amounts =
    unit === 'usd'
      ? `${dollars({ costUsd: used, unpricedRequests })} of ${dollars({ costUsd: limit, unpricedRequests: 0 })}`
      : `${withCommas(used)} of ${withCommas(limit)} tokens`
  return `interkit: ${subject} has used ${percentUsed(budget)} of its budget (${amounts}).`
}
