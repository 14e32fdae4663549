// Claude Code tells a plan's limits to its status line and to no transcript, so the status line journals them.

import { join } from 'node:path'
import { LIMIT_TOPIC, type LimitFact, ORIGINAL_SOURCE } from '@interkit/stat-core/internal/sources'
import { appendToJournal } from '@interkit/stat-core/journal'
import { objectOf } from '../host/json.ts'
import type { Locations } from '../host/locations.ts'
import { readState, writeState } from '../host/state-files.ts'

const WINDOW_MINUTES = { five_hour: 5 * 60, seven_day: 7 * 24 * 60 }

/** A limit can be overrun by the request that reaches it, but not by as much again. */
const MOST_PERCENT = 200

/** In a new window, some clients send the time of its reset as the share. `resets_at` is in seconds. */
export function readMeter(meter: unknown, now: number): { usedPercent: number; resetsAt: number | null } | null {
  const { used_percentage: usedPercent, resets_at: seconds } = objectOf(meter)
  if (typeof usedPercent !== 'number' || usedPercent < 0 || usedPercent > MOST_PERCENT) return null
  const resetsAt = typeof seconds === 'number' ? Math.round(seconds * 1000) : null
  return resetsAt !== null && resetsAt <= now ? null : { usedPercent, resetsAt }
}

/** An idle session goes on reporting what it was last told, so only a later window or a higher share is news. */
export function journalLimits(limits: unknown, { state, journal }: Locations, now: number): void {
  const readings = Object.entries(WINDOW_MINUTES).flatMap(([key, windowMinutes]): LimitFact[] => {
    const { usedPercent = 0, resetsAt } = readMeter(objectOf(limits)[key], now) ?? {}
    // An hour's slack allows for clocks that differ.
    if (!resetsAt || resetsAt > now + (windowMinutes + 60) * 60_000) return []
    return [{ source: ORIGINAL_SOURCE, name: ORIGINAL_SOURCE, windowMinutes, resetsAt, usedPercent, at: now }]
  })
  if (readings.length === 0) return
  const path = join(state, 'limits.json')
  const known = objectOf(readState(path)) as Record<number, LimitFact | undefined>
  const news = readings.filter(({ windowMinutes, resetsAt, usedPercent }) => {
    const last = known[windowMinutes]
    return !last || resetsAt > last.resetsAt || (resetsAt === last.resetsAt && usedPercent > last.usedPercent)
  })
  if (news.length === 0) return
  appendToJournal(journal, LIMIT_TOPIC, news)
  writeState(path, { ...known, ...Object.fromEntries(news.map((limit) => [limit.windowMinutes, limit])) })
}
