import type { Tokens } from '../../model/tokens.ts'
import { fromUsd, toUsd } from '../../pricing/money.ts'
import { sumOf } from '../../support/collections.ts'
import { DAY, formatDay, mondayOf } from '../../time/calendar.ts'

/** What budgets count. */
export interface Spend {
  /** Of the priced requests. */
  costUsd: number
  /** Input plus output, without the cache. */
  tokens: number
  unpricedRequests: number
}

/** One session's spend on one day (`2026-06-01`) and bead. */
export interface SpendRow extends Spend {
  day: string
  bead: string | null
}

/** As much of the ledger as budgets need, whatever its size. Lists hold pairs, since a key may be any text. */
export interface SpendHistory {
  /** The first day of the month or week in which it was made, whichever is earlier. */
  from: string
  sessions: [sessionId: string, rows: SpendRow[]][]
  /** Before `from`. */
  earlierBeads: [bead: string, spend: Spend][]
}

export const NO_HISTORY: SpendHistory = { from: '', sessions: [], earlierBeads: [] }

export function budgetedTokens({ inputTokens, outputTokens }: Tokens): number {
  return inputTokens + outputTokens
}

export function sumSpend(parts: readonly Spend[]): Spend {
  return {
    // Whole nanodollars, so that a spend exactly at its limit is not over it.
    costUsd: toUsd(sumOf(parts, ({ costUsd }) => fromUsd(costUsd))),
    tokens: sumOf(parts, ({ tokens }) => tokens),
    unpricedRequests: sumOf(parts, ({ unpricedRequests }) => unpricedRequests),
  }
}

/** A history brought up to date. A session that is in both counts once: as the ledger has it, unless it has grown since. */
export function withLiveSessions(history: SpendHistory, live: SpendHistory['sessions']): SpendHistory {
  const sessions = new Map(history.sessions)
  for (const [sessionId, all] of live) {
    const rows = all.filter(({ day }) => day >= history.from)
    if (sumSpend(rows).tokens > sumSpend(sessions.get(sessionId) ?? []).tokens) sessions.set(sessionId, rows)
  }
  return { ...history, sessions: [...sessions] }
}

/** On a day, or in a month (`2026-06`). */
export function spendDuring({ sessions }: SpendHistory, period: string): Spend {
  return sumSpend(sessions.flatMap(([, rows]) => rows.filter(({ day }) => day.startsWith(period))))
}

export function spendOnBead({ sessions, earlierBeads }: SpendHistory, bead: string): Spend {
  return sumSpend([
    ...earlierBeads.filter(([earlier]) => earlier === bead).map(([, spend]) => spend),
    ...sessions.flatMap(([, rows]) => rows.filter((row) => row.bead === bead)),
  ])
}

export function spendInWeek({ sessions }: SpendHistory, monday: string): Spend {
  return sumSpend(sessions.flatMap(([, rows]) => rows.filter(({ day }) => weekOf(day) === monday)))
}

/** Its Monday. */
export function weekOf(day: string): string {
  return formatDay(mondayOf(Date.parse(day) / DAY))
}
