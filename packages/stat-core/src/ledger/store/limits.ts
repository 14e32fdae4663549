import type { LimitFact } from '../../model/facts.ts'
import { mergeLimits } from '../../model/merge.ts'
import type { Connection } from '../database/driver.ts'
import { mergingWriter, Table } from './table.ts'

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
}

const LIMIT = { key: ['source', 'name', 'windowMinutes', 'resetsAt', 'usedPercent'], rest: ['at'] } as const

export function limitWriter(connection: Connection): (limit: LimitFact) => void {
  return mergingWriter(connection, 'limits', LIMIT, mergeLimits)
}

export function currentLimits(connection: Connection, now: number): PlanLimit[] {
  const table = new Table<LimitFact>(connection, 'limits', [...LIMIT.key, ...LIMIT.rest])
  const readings = table.where('resets_at > ? order by source, name, window_minutes, at, used_percent')(now)
  const latest = new Map(readings.map((limit) => [`${limit.source} ${limit.name} ${limit.windowMinutes}`, limit]))
  const iso = (time: number) => new Date(time).toISOString()
  return [...latest.values()].map((limit) => ({ ...limit, resetsAt: iso(limit.resetsAt), at: iso(limit.at) }))
}
