import type { Coverage, Leverage, Period, TokenKindShare } from '@interkit/stat-core/ledger'
import { cost, integer } from '../print/format.ts'

export const NOT_SENT =
  'Task descriptions, file paths, error phrases and observation context are missing where they were not sent. `interkit push --details` sends them.'

export const DEMO_NOTICE = 'DEMO DATA: made up, not yours.'

export const TOKEN_KINDS: Record<TokenKindShare['key'], string> = {
  cacheRead: 'Cache read',
  cacheWrite1h: 'Cache write 1h',
  cacheWrite5m: 'Cache write 5m',
  output: 'Output',
  input: 'Input',
  webSearch: 'Web searches',
}

/** Nothing for the work of one agent. */
export function mixNotice({ sources }: Coverage): string[] {
  return sources.length < 2 ? [] : [`This counts ${listOf(sources)} together. \`--source\` picks one.`]
}

/** Nothing where the fee pays for every request. */
export function leverageNotice(subscription: Leverage | null): string[] {
  if (subscription === null || subscription.otherRequests === 0) return []
  const { maker, requests } = subscription
  return requests === 0
    ? [`The fee pays for ${maker}'s models, and no agent used one. \`--subscription-maker\` names another.`]
    : [`The fee is set against ${cost(subscription)} of agents' work on ${maker}'s models, and nothing else.`]
}

/** Nothing unless the period overshoots the work by more than a month, and by more than the work lasted. */
export function idleDaysNotice(spannedDays: number, days: number): string[] {
  if (days - spannedDays <= Math.max(31, spannedDays)) return []
  return [
    `The requests span only ${integer(Math.round(spannedDays))} of these ${integer(Math.round(days))} days, so the monthly figures are low. To leave out the idle days, move --since and --until closer to the work.`,
  ]
}

export function leftOutNotice(sources: readonly string[], use: 'budgets' | 'push'): string {
  const setting = JSON.stringify({ [use]: sources })
  return `Left out: The work of ${listOf(sources)}. To include it, add "otherSources":${setting} to config.json.`
}

function listOf(names: readonly string[]): string {
  return names.length === 1 ? names.join() : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`
}

export function periodText({ since, until }: Period): string {
  return since === until ? `on ${since}` : `${since} to ${until}`
}
