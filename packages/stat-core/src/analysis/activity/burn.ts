import type { Nanodollars } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import { sumOf } from '../../support/collections.ts'
import { HOUR, MINUTE } from '../../time/calendar.ts'

export const BURN_WINDOW = HOUR

/** Over less, one dear request would pass for a pace. */
export const SHORTEST_BASIS = 15 * MINUTE

/** Dollars an hour, over the last hour or since its first request. `null` if it had none with a price. */
export function burnRateOf(requests: readonly { at: number; cost: Nanodollars }[], now: number): number | null {
  const recent = requests.filter(({ at, cost }) => cost > 0 && at > now - BURN_WINDOW && at <= now + MINUTE)
  if (recent.length === 0) return null
  const first = recent.reduce((earliest, { at }) => Math.min(earliest, at), now)
  return (toUsd(sumOf(recent, ({ cost }) => cost)) * HOUR) / Math.max(SHORTEST_BASIS, now - first)
}
