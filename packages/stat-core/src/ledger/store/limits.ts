import type { LimitFact } from '../../model/facts.ts'
import { mergeLimits } from '../../model/merge.ts'
import { asLabel, asObject } from '../../support/json.ts'
import type { Connection } from '../database/driver.ts'
import type { JournalHandler } from '../modules/module.ts'
import { mergingWriter, Table } from './table.ts'

const LIMIT = { key: ['source', 'name', 'windowMinutes', 'resetsAt', 'usedPercent'], rest: ['at'] } as const

const LAST_TIME = Date.UTC(10_000, 0)

export function limitWriter(connection: Connection): (limit: LimitFact) => void {
  return mergingWriter(connection, 'limits', LIMIT, mergeLimits)
}

export function limitsEndingAfter(connection: Connection, time: number): LimitFact[] {
  return new Table<LimitFact>(connection, 'limits', [...LIMIT.key, ...LIMIT.rest]).where('resets_at > ?')(time)
}

/** For the readings that a status line was given. */
export const limitHandler: JournalHandler = (connection, lines) => {
  const readings = lines.filter(isReading)
  readings.forEach(limitWriter(connection))
  return { damaged: lines.length - readings.length }
}

function isReading(line: unknown): line is LimitFact {
  const { source, name, windowMinutes, resetsAt, usedPercent, at } = asObject(line)
  const isAmount = (value: unknown) => typeof value === 'number' && value >= 0 && value < LAST_TIME
  const whole = [windowMinutes, resetsAt, at]
  return [source, name].every(asLabel) && [...whole, usedPercent].every(isAmount) && whole.every(Number.isInteger)
}
