import { join } from 'node:path'
import { type Budget, checkBudgets } from '@interkit/stat-core'
import { withCommas } from '@interkit/stat-core/internal'
import { despiteFailure, logHookFailure } from '../../host/failures.ts'
import { hookConfig, limitsOf } from '../../host/hook-config.ts'
import { fileNameOf, isFirstToClaim } from '../../host/state-files.ts'
import { followContext } from '../../interverse/context/timeline.ts'
import { publishBudget } from '../../interverse/interband.ts'
import { readLiveSpend } from '../spend/live-spend.ts'
import { dollars, label, percentUsed } from '../wording.ts'
import type { HookHandler } from './hook.ts'

/** Well inside the hook's time-out, however long the session was before the plugin first saw it. */
const ALLOWED_MS = 4000

/** Tells the user when a budget reaches 50, 80 and 95%, once each. */
export const alertBudgets: HookHandler = async (input, context) => {
  const { locations, env, now } = context
  // An alert comes once, so it waits for the main thread, which the user reads.
  if (input.event === 'PreToolUse' || input.agentId !== null) return
  const config = await hookConfig(locations)
  const limits = limitsOf(config, env, (error) => logHookFailure(locations, 'Budgets', error))
  if (Object.keys(limits).length === 0) return

  const despite = <T>(fallback: T, work: () => T) => despiteFailure(locations, 'Budgets', fallback, work)
  const timeline = despite([], () => followContext(input.sessionId, context))
  const spend = readLiveSpend(input, context, { config, timeline, allowedMs: ALLOWED_MS })
  // With nowhere to remember it, a repeated alert is better than none.
  const isNews = (budget: Budget) => despite(true, () => isFirstToClaim(join(locations.state, 'once', markOf(budget))))
  const news = checkBudgets(limits, spend.history, spend).filter((budget) => budget.tier !== null && isNews(budget))

  for (const budget of news.filter(({ scope, unit }) => scope === 'session' && unit === 'tokens')) {
    despite(undefined, () => publishBudget(budget, env, now))
  }
  return news.length === 0 ? undefined : { tellUser: news.map(alertOf).join('\n') }
}

/** A new limit starts its tiers again. */
function markOf({ scope, unit, limit, tier, key }: Budget): string {
  return fileNameOf(`${scope}-${unit}-${limit}-${tier}-${key}`)
}

function alertOf(budget: Budget): string {
  const { scope, key, unit, used, limit, unpricedRequests } = budget
  const subject = { session: 'This session', bead: `Bead ${label(key)}`, day: 'Today', month: 'This month' }[scope]
  const amounts =
    unit === 'usd'
      ? `${dollars({ costUsd: used, unpricedRequests })} of ${dollars({ costUsd: limit, unpricedRequests: 0 })}`
      : `${withCommas(used)} of ${withCommas(limit)} tokens`
  return `interkit: ${subject} has used ${percentUsed(budget)} of its budget (${amounts}).`
}
