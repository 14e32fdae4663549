import { totalTokens } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { InterkitError } from '../../support/error.ts'
import { BLOCK, blockStarts, HOUR, MINUTE } from '../../time/calendar.ts'
import { type Scope, unfiltered } from '../scope.ts'
import { PLAN_MAKER, paidBy } from '../subscription.ts'

/** The five-hour block that is still running. Rates are `null` for its first 15 minutes, and dollars if any request is unpriced. */
export interface OpenBlock {
  /** The key of its row. */
  start: string
  end: string
  minutesLeft: number
  /** From its first request until now. */
  costUsdPerHour: number | null
  tokensPerMinute: number | null
  /** At its end, if that rate holds. An estimate. */
  projectedCostUsd: number | null
}

const SHORTEST_BASIS = 15 * MINUTE

/** Blocks belong to the account, so they are cut from all that it pays for, whatever the filter. */
export async function allBlockStarts(scope: Scope): Promise<number[]> {
  if (new Set((await scope.history.machines()).map(({ user }) => user)).size > 1) {
    throw new InterkitError(
      'INVALID_INPUT',
      'A block belongs to one account, and this team has several users. Group by day.',
    )
  }
  return blockStarts(await scope.history.usedBuckets(await paidBy(PLAN_MAKER, unfiltered(scope))))
}

/** A block's key is its start. */
export async function openBlockAmong(
  blocks: (Measures & { key: string | null })[],
  scope: Scope,
): Promise<OpenBlock | null> {
  const { now, history } = scope
  const used = blocks.find(({ key }) => key !== null && Date.parse(key) <= now && now < Date.parse(key) + BLOCK)
  if (!used?.key) return null
  const start = Date.parse(used.key)
  const end = start + BLOCK
  const first = (await history.request({ ...scope, from: Math.max(start, scope.from ?? start) }, 'first'))?.at ?? start
  const elapsed = Math.min(now, scope.to ?? now) - first
  const isYoung = elapsed < SHORTEST_BASIS
  const costPerMs = isYoung || used.unpricedRequests > 0 ? null : toUsd(costOf(used)) / elapsed
  return {
    start: new Date(start).toISOString(),
    end: new Date(end).toISOString(),
    minutesLeft: (end - now) / MINUTE,
    costUsdPerHour: costPerMs === null ? null : costPerMs * HOUR,
    tokensPerMinute: isYoung ? null : (totalTokens(used) / elapsed) * MINUTE,
    projectedCostUsd: costPerMs === null ? null : costPerMs * (end - first),
  }
}
