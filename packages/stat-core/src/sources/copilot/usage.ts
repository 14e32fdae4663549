// Older clients write no record of a request. A reply has its output count, and the rest is only in the totals for each
// model that the client writes when it exits. What those have grown by is shared evenly among the replies since.

import { areCounts, tokenCount } from '../../model/fact-writer.ts'
import { TOKEN_KEYS, type Tokens } from '../../model/tokens.ts'
import { sumOf } from '../../support/collections.ts'
import { asCount, asObject, type JsonObject } from '../../support/json.ts'

/** A reply whose prompt has not been counted yet. */
export interface Reply {
  id: string
  /** The provider's id, which a reply that is written in pieces repeats. */
  apiCallId: string | null
  agentId: string
  at: number
  model: string | null
  outputTokens: number
}

export interface ModelTotal extends Tokens {
  model: string
  requests: number
}

/** A session's totals pass what one request can have. */
const MAX_TOTAL = 1e13
const MAX_REQUESTS = 1e5
const ONE_HOUR_SECONDS = 3600

/** `inputTokens` includes what was read from the cache and written to it. */
export function tokensOf(usage: JsonObject, count = tokenCount): Tokens | null {
  const [read, written] = [count(usage.cacheReadTokens), count(usage.cacheWriteTokens)]
  const isLongLived = usage.cacheTtlSeconds === ONE_HOUR_SECONDS
  const tokens = {
    inputTokens: Math.max(0, count(usage.inputTokens) - read - written),
    outputTokens: count(usage.outputTokens),
    cacheWrite5mTokens: isLongLived ? 0 : written,
    cacheWrite1hTokens: isLongLived ? written : 0,
    cacheReadTokens: read,
  }
  return areCounts(tokens) ? tokens : null
}

/** `null` if a count is not one. */
export function totalsOf(modelMetrics: unknown): ModelTotal[] | null {
  const totals: ModelTotal[] = []
  for (const [model, metrics] of Object.entries(asObject(modelMetrics))) {
    const tokens = tokensOf(asObject(asObject(metrics).usage), (value) => asCount(value, MAX_TOTAL))
    if (tokens === null) return null
    totals.push({ model, requests: asCount(asObject(asObject(metrics).requests).count, MAX_REQUESTS), ...tokens })
  }
  return sumOf(totals, ({ requests }) => requests) <= MAX_REQUESTS ? totals : null
}

/** One request's share of the totals. It has no reply if the totals count more requests than there are replies. */
interface Share {
  reply: Reply | undefined
  model: string
  tokens: Tokens
}

export function shareOut(totals: ModelTotal[], before: ModelTotal[], replies: Reply[]): Share[] {
  const strays = replies.filter(({ model }) => !totals.some((total) => total.model === model))
  return totals.flatMap((total) => {
    const own = replies.filter(({ model }) => model === total.model)
    const grown = growthOf(
      total,
      before.find(({ model }) => model === total.model),
      own,
    )
    if (TOKEN_KEYS.every((key) => grown[key] === 0)) return []
    own.push(...strays.splice(0, Math.max(0, grown.requests - own.length)))
    const length = Math.max(1, grown.requests, own.length)
    const rest = { ...grown, outputTokens: Math.max(0, grown.outputTokens - sumOf(own, (reply) => reply.outputTokens)) }
    return Array.from({ length }, (_, index) => {
      const tokens = eachKind((key) => Math.floor(rest[key] / length) + Number(index < rest[key] % length))
      tokens.outputTokens += own[index]?.outputTokens ?? 0
      return { reply: own[index], model: total.model, tokens }
    })
  })
}

/** Totals run on across resumes. If they fell, or hold just the replies since, they began again. */
function growthOf(total: ModelTotal, before: ModelTotal | undefined, replies: Reply[]): ModelTotal {
  if (before === undefined || TOKEN_KEYS.some((key) => total[key] < before[key])) return total
  if (total.requests === replies.length && total.outputTokens === sumOf(replies, (reply) => reply.outputTokens))
    return total
  return { ...total, requests: total.requests - before.requests, ...eachKind((key) => total[key] - before[key]) }
}

export function eachKind(count: (key: keyof Tokens) => number): Tokens {
  return Object.fromEntries(TOKEN_KEYS.map((key) => [key, count(key)])) as Record<keyof Tokens, number>
}
