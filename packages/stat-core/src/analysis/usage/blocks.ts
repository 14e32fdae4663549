import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import { totalTokens } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { costOf, type Measures } from '../../pricing/usage.ts'
import { InterkitError } from '../../support/error.ts'
import { BLOCK, BUCKET, HOUR, MINUTE } from '../../time/calendar.ts'
import { SHORTEST_BASIS } from '../activity/burn.ts'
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

export interface Block {
  start: number
  end: number
}

/** Blocks belong to the account, so they are cut from all that it pays for, whatever the filter. */
export async function allBlocks(scope: Scope): Promise<Block[]> {
  if (new Set((await scope.history.machines()).map(({ user }) => user)).size > 1) {
    throw new InterkitError(
      'INVALID_INPUT',
      'A block belongs to one account, and this team has several users. Group by day.',
    )
  }
  const { history } = scope
  const paid = await paidBy(PLAN_MAKER, unfiltered(scope))
  const statedEnds = (await history.limits(0))
    .filter(({ source, windowMinutes }) => source === ORIGINAL_SOURCE && windowMinutes * MINUTE === BLOCK)
    .map(({ resetsAt }) => resetsAt)
    .sort((a, b) => a - b)
  // Minutes take longer to list, and are needed only where a stated end falls within a quarter of an hour.
  const length = statedEnds.every((end) => end % BUCKET === 0) ? BUCKET : MINUTE
  const blocks: Block[] = []
  for (const time of await history.usedBuckets(paid, length)) {
    const earliest = blocks.at(-1)?.end ?? Number.NEGATIVE_INFINITY
    if (time >= earliest) blocks.push(blockAt(time, earliest, statedEnds))
  }
  return blocks
}

/** The five hours before a stated end are a block. Any other opens on the hour, and gives way to its neighbours. */
function blockAt(time: number, earliest: number, statedEnds: readonly number[]): Block {
  const statedEnd = statedEnds.find((end) => end > time) ?? Number.POSITIVE_INFINITY
  const statedStart = statedEnd - BLOCK
  if (time >= statedStart) return { start: Math.max(statedStart, earliest), end: statedEnd }
  const start = Math.max(time - (time % HOUR), earliest)
  return { start, end: Math.min(start + BLOCK, statedStart) }
}

/** A row's key is its block's start. */
export async function openBlockAmong(
  rows: (Measures & { key: string | null })[],
  blocks: Block[],
  scope: Scope,
): Promise<OpenBlock | null> {
  const { now, history } = scope
  const block = blocks.find(({ start, end }) => start <= now && now < end)
  const used = rows.find(({ key }) => key !== null && Date.parse(key) === block?.start)
  if (block === undefined || used === undefined) return null
  const { start, end } = block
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
