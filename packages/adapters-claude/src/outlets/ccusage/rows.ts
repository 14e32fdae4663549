import { groupBy, type RequestShare, sumOf } from '@interkit/stat-core/internal'

interface Tokens {
  inputTokens: number
  outputTokens: number
  cacheCreationTokens: number
  cacheReadTokens: number
}

export interface Totals extends Tokens {
  totalTokens: number
  totalCost: number
  unpricedModels?: string[]
}

/** A period's or a session's row. Which labels it has depends on the report, as in ccusage. */
export interface CcusageRow extends Omit<Totals, 'unpricedModels'> {
  modelsUsed: string[]
  /** Dearest first. */
  modelBreakdowns: (Tokens & { modelName: string; cost: number; missingPricing?: true })[]
  date?: string
  week?: string
  month?: string
  period?: string
  project?: string
  agent?: string
  agents?: CcusageRow[]
  metadata?: { agents?: string[]; lastActivity?: string }
  sessionId?: string
  projectPath?: string
  firstActivity?: string
  lastActivity?: string
}

export const iso = (time: number) => new Date(time).toISOString()

export function modelOf({ modelName, isFast, source }: RequestShare): string {
  return isFast && source === 'claude-code' ? `${modelName}-fast` : modelName
}

export function tokensOf(requests: readonly RequestShare[]): Tokens {
  return {
    inputTokens: sumOf(requests, (request) => request.inputTokens),
    outputTokens: sumOf(requests, (request) => request.outputTokens),
    cacheCreationTokens: sumOf(requests, (request) => request.cacheWrite5mTokens + request.cacheWrite1hTokens),
    cacheReadTokens: sumOf(requests, (request) => request.cacheReadTokens),
  }
}

/** In whole nanodollars, so that it equals every other report's. */
function costOf(requests: readonly RequestShare[]): number {
  return sumOf(requests, ({ costUsd }) => Math.round(costUsd * 1e9)) / 1e9
}

export function sumsOf(requests: readonly RequestShare[]): Totals {
  const tokens = tokensOf(requests)
  return { ...tokens, totalTokens: sumOf(Object.values(tokens), Number), totalCost: costOf(requests) }
}

export function totalsOf(requests: readonly RequestShare[]): Totals {
  const unpricedModels = [...new Set(requests.filter(isUnpriced).map(modelOf))].sort()
  return { ...sumsOf(requests), ...(unpricedModels.length > 0 && { unpricedModels }) }
}

export function rowOf(requests: readonly RequestShare[]): CcusageRow {
  const byModel = groupBy(requests, modelOf)
  const modelBreakdowns = [...byModel].map(([modelName, own]) => ({
    modelName,
    ...tokensOf(own),
    cost: costOf(own),
    ...(own.some(isUnpriced) && { missingPricing: true as const }),
  }))
  return {
    ...sumsOf(requests),
    modelsUsed: [...byModel.keys()],
    modelBreakdowns: modelBreakdowns.sort((a, b) => b.cost - a.cost),
  }
}

function isUnpriced({ unpricedRequests }: RequestShare): boolean {
  return unpricedRequests > 0
}
