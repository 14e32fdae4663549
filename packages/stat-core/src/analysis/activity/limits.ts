import type { LimitFact } from '../../model/facts.ts'
import { compareText } from '../../support/collections.ts'
import { MINUTE } from '../../time/calendar.ts'
import { SHORTEST_BASIS } from './burn.ts'

/** How much of a plan's allowance the service last reported as used, in a window that has not ended. */
export interface PlanLimit {
  source: string
  /** The service's name for the allowance. */
  name: string
  windowMinutes: number
  usedPercent: number
  resetsAt: string
  /** When this figure was first reported. */
  at: string
  /** An estimate, at the window's pace so far. `null` if it resets first, has only just begun or is used up. */
  estimatedFullAt: string | null
}

export function currentLimitsAmong(readings: readonly LimitFact[], now: number): PlanLimit[] {
  const open = readings.filter(({ resetsAt }) => resetsAt > now)
  open.sort((a, b) => a.at - b.at || a.usedPercent - b.usedPercent)
  const latest = new Map(open.map((limit) => [`${limit.source} ${limit.name} ${limit.windowMinutes}`, limit]))
  const iso = (time: number) => new Date(time).toISOString()
  return [...latest.values()]
    .sort((a, b) => compareText(a.source, b.source) || a.windowMinutes - b.windowMinutes || compareText(a.name, b.name))
    .map((limit) => {
      const fullAt = fullAtPace(limit, now)
      const times = { resetsAt: iso(limit.resetsAt), at: iso(limit.at) }
      return { ...limit, ...times, estimatedFullAt: fullAt === null ? null : iso(fullAt) }
    })
}

function fullAtPace({ resetsAt, windowMinutes, usedPercent }: LimitFact, now: number): number | null {
  const start = resetsAt - windowMinutes * MINUTE
  if (now - start < SHORTEST_BASIS || usedPercent >= 100) return null
  const fullAt = start + ((now - start) * 100) / usedPercent
  return fullAt < resetsAt ? fullAt : null
}
