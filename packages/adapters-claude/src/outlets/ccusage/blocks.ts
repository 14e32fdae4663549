// ccusage's own rule for blocks. interkit's `usage --by block` also heeds the ends that the service stated.

import { HOUR, MINUTE, type RequestShare, sumOf } from '@interkit/stat-core/internal'
import type { CcusageOptions } from './options.ts'
import { iso, modelOf, sumsOf } from './rows.ts'

/** Five hours of work, or the gap between two such. */
export interface CcusageBlock {
  id: string
  startTime: string
  endTime: string
  actualEndTime: string | null
  isActive: boolean
  isGap: boolean
  entries: number
  models: string[]
  totalTokens: number
  costUSD: number
  tokenCounts: Record<'inputTokens' | 'outputTokens' | 'cacheCreationInputTokens' | 'cacheReadInputTokens', number>
  burnRate: { tokensPerMinute: number; tokensPerMinuteForIndicator: number; costPerHour: number } | null
  projection: { totalTokens: number; totalCost: number; remainingMinutes: number } | null
  tokenLimitStatus?: {
    limit: number
    projectedUsage: number
    percentUsed: number
    status: 'ok' | 'warning' | 'exceeds'
  }
}

const WARNING_PERCENT = 80

/** The requests are in order of time. */
export function blocksOf(requests: readonly RequestShare[], hours: number, now: number): CcusageBlock[] {
  const length = Math.round(hours * HOUR)
  const groups: { start: number; members: RequestShare[] }[] = []
  for (const request of requests) {
    const open = groups.at(-1)
    if (open !== undefined && request.at - open.start <= length) open.members.push(request)
    else groups.push({ start: request.at - (request.at % HOUR), members: [request] })
  }
  return groups.flatMap(({ start, members }, index) => {
    const block = blockOf(members, start, start + length, now)
    const gapStart = (members.at(-1) as RequestShare).at + length
    const next = groups[index + 1]?.members[0]?.at ?? gapStart
    if (next <= gapStart) return block
    return [block, { ...blockOf([], gapStart, next, now), id: `gap-${iso(gapStart)}` }]
  })
}

function blockOf(members: RequestShare[], start: number, end: number, now: number): CcusageBlock {
  const { inputTokens, outputTokens, cacheCreationTokens, cacheReadTokens, totalTokens, totalCost } = sumsOf(members)
  const [first, last] = [members[0], members.at(-1)]
  const isActive = last !== undefined && now < end
  const minutes = isActive && first ? (last.at - first.at) / MINUTE : 0
  const remainingMinutes = Math.round((end - now) / MINUTE)
  const projected = (amount: number) => amount + (amount / minutes) * remainingMinutes
  return {
    id: iso(start),
    startTime: iso(start),
    endTime: iso(end),
    actualEndTime: last ? iso(last.at) : null,
    isActive,
    isGap: last === undefined,
    entries: sumOf(members, ({ requests }) => requests),
    models: [...new Set(members.map(modelOf))],
    totalTokens,
    costUSD: totalCost,
    tokenCounts: {
      inputTokens,
      outputTokens,
      cacheCreationInputTokens: cacheCreationTokens,
      cacheReadInputTokens: cacheReadTokens,
    },
    burnRate:
      minutes === 0
        ? null
        : {
            tokensPerMinute: totalTokens / minutes,
            tokensPerMinuteForIndicator: (inputTokens + outputTokens) / minutes,
            costPerHour: (totalCost / minutes) * 60,
          },
    projection:
      minutes === 0
        ? null
        : {
            totalTokens: Math.round(projected(totalTokens)),
            totalCost: Math.round(projected(totalCost) * 100) / 100,
            remainingMinutes,
          },
  }
}

/** `max` is the most that a block which has ended took. */
export function withTokenLimit(blocks: CcusageBlock[], wanted: CcusageOptions['tokenLimit']): CcusageBlock[] {
  const most = blocks.reduce((most, { isActive, totalTokens }) => (isActive ? most : Math.max(most, totalTokens)), 0)
  const limit = wanted === 'max' ? most : wanted
  return blocks.map((block) => {
    if (!limit || block.projection === null) return block
    const projectedUsage = block.projection.totalTokens
    const percentUsed = (projectedUsage / limit) * 100
    const status = percentUsed > 100 ? 'exceeds' : percentUsed > WARNING_PERCENT ? 'warning' : 'ok'
    return { ...block, tokenLimitStatus: { limit, projectedUsage, percentUsed, status } }
  })
}
