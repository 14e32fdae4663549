import { type Budget, checkBudgets, type PriceBook } from '@interkit/stat-core'
import { cacheLifetimeOf, rebuildCostOf, spendDuring } from '@interkit/stat-core/internal/sources'
import { despiteFailure, logHookFailure } from '../host/failures.ts'
import { hookConfig, limitsOf } from '../host/hook-config.ts'
import { objectOf } from '../host/json.ts'
import { type Environment, locate } from '../host/locations.ts'
import type { StatusLinePart } from '../host/status-line-parts.ts'
import { followContext } from '../interverse/context/timeline.ts'
import { parsePayload, readHookInput } from './hooks/hook.ts'
import { journalLimits, readMeter } from './plan-limits.ts'
import { type LiveSpend, readLiveSpend } from './spend/live-spend.ts'
import { ALARMS, syncTrouble } from './sync-trouble.ts'
import { dollars, label, percentUsed } from './wording.ts'

/** Claude Code asks again within 300 ms. Each call stops early and the next goes on, so calls never pile up. */
const ALLOWED_MS = 100

const LARGE_CONTEXT = 50_000

/**
 * The line for what Claude Code sends a status line command. It opens no database and never throws.
 *
 * @example
 * console.log(await statusLine(readFileSync(0, 'utf8')))
 */
export async function statusLine(stdin: string, env: Environment = process.env): Promise<string> {
  const locations = locate(env)
  try {
    const payload = parsePayload(stdin)
    const input = readHookInput(payload)
    const context = { env, locations, now: Date.now() }
    let trouble = syncTrouble(context)?.kind
    const config = await hookConfig(locations, () => {
      trouble ??= 'config'
    })
    const timeline = despiteFailure(locations, 'Status line', [], () => followContext(input.sessionId, context))
    const spend = readLiveSpend(input, context, { config, timeline, allowedMs: ALLOWED_MS })
    const limits = limitsOf(config, env, (error) => logHookFailure(locations, 'Budgets', error))
    const { five_hour, seven_day } = objectOf(payload.rate_limits)
    despiteFailure(locations, 'Limits', undefined, () => journalLimits(payload.rate_limits, locations, context.now))
    const parts: Record<StatusLinePart, () => string> = {
      cache: () => coldCachePart(payload, spend, config.prices, context.now),
      session: () => sessionPart(spend, objectOf(payload.cost).total_cost_usd),
      burn: () => burnPart(spend),
      today: () => `${dollars(spendDuring(spend.history, spend.day), spend.isBehind || !spend.isSynced)} today`,
      context: () => usedPart('context', payload.context_window, context.now),
      bead: () => [spend.bead, spend.phase].flatMap((part) => (part === null ? [] : label(part))).join(' '),
      budget: () => budgetPart([...checkBudgets(limits, spend.history, spend), ...spend.narrowBudgets]),
      '5h': () => usedPart('5h', five_hour, context.now),
      '7d': () => usedPart('7d', seven_day, context.now),
    }
    // An alarm comes first, as a narrow terminal cuts the end off.
    return [trouble && ALARMS[trouble], ...config.statusLine.map((name) => parts[name]())].filter(Boolean).join(' · ')
  } catch (cause) {
    logHookFailure(locations, 'Status line', cause)
    return 'interkit: no figures. `interkit status` says why.'
  }
}

/** A session that keeps no transcript has only the client's own figure. */
function sessionPart({ session: { spend }, subagents, isBehind }: LiveSpend, clientUsd: unknown): string {
  const isUnseen = spend.costUsd === 0 && spend.tokens === 0 && typeof clientUsd === 'number' && clientUsd > 0
  const cost = `${dollars(isUnseen ? { costUsd: clientUsd, unpricedRequests: 0 } : spend, isBehind)} session`
  const isShareKnown = subagents.costUsd > 0 && spend.unpricedRequests === 0 && !isBehind
  return isShareKnown ? `${cost} (${Math.round((100 * subagents.costUsd) / spend.costUsd)}% subagents)` : cost
}

/** The client's own word on its cache is taken where it gives one. */
function coldCachePart(
  payload: Record<string, unknown>,
  { latest, isBehind }: LiveSpend,
  book: PriceBook,
  now: number,
): string {
  if (latest === undefined || isBehind) return ''
  const { warm, ttl, expires_at: expiresAt, recache_tokens_if_cold: stated } = objectOf(payload.prompt_cache)
  const isLongLived = ttl === undefined ? latest.isLongLived : ttl === '1h'
  const coldAt = typeof expiresAt === 'number' ? expiresAt * 1000 : latest.at + cacheLifetimeOf(isLongLived)
  const isCold = warm === false || (now >= coldAt && (warm !== true || typeof expiresAt === 'number'))
  const tokens = typeof stated === 'number' ? stated : latest.tokens
  const costUsd =
    isCold && tokens >= LARGE_CONTEXT ? rebuildCostOf({ ...latest, tokens, isLongLived }, book, now) : null
  return costUsd === null ? '' : `cache cold: next prompt ${dollars({ costUsd, unpricedRequests: 0 })}`
}

function burnPart({ burnUsdPerHour: costUsd, session, isBehind }: LiveSpend): string {
  return costUsd === null || isBehind ? '' : `${dollars({ ...session.spend, costUsd })}/h`
}

function usedPart(name: string, meter: unknown, now: number): string {
  const used = readMeter(meter, now)
  if (used === null) return ''
  const reset = used.resetsAt === null ? '' : ` (resets in ${timeLeft(used.resetsAt - now)})`
  return `${name} ${Math.round(used.usedPercent)}%${reset}`
}

function timeLeft(milliseconds: number): string {
  const minutes = Math.ceil(milliseconds / 60_000)
  const hours = Math.floor(minutes / 60)
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`
  return hours === 0 ? `${minutes}m` : `${hours}h ${minutes % 60}m`
}

function budgetPart(budgets: Budget[]): string {
  const [fullest] = budgets.sort((a, b) => b.share - a.share)
  return fullest === undefined
    ? ''
    : `${fullest.only ? `${label(fullest.only.name)} ` : ''}${fullest.scope} budget ${percentUsed(fullest)}`
}
