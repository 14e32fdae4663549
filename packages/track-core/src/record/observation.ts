// Checked by hand and not by a schema: this runs in other people's hooks, and once per line in a sync.

import { InterkitError, newEntryId } from '@interkit/stat-core/journal'
import { MAX_MAGNITUDE, MAX_NAME_LENGTH } from '../definition/definition.ts'
import { contextText } from './context.ts'

/** One value of one metric. */
export interface Observation<TMetric extends string = string> {
  metric: TMetric
  /** A finite number. For a rate, 1 or 0. */
  value: number
  /** By default `CLAUDE_CODE_SESSION_ID`. `null` means none. A session's values count as one sample. */
  sessionId?: string | null
  /** By default `CLAVAIN_BEAD_ID`. `null` means none. */
  beadId?: string | null
  /** Labels to compare by later: up to 64 KiB of JSON, stored as given. */
  context?: object | null
  /** Makes a repeat harmless: of a metric's observations with one id, the earliest counts. */
  id?: string
  /** By default, now. */
  observedAt?: Date
}

/** An observation with its defaults filled in. */
export interface RecordedObservation {
  metric: string
  value: number
  sessionId: string | null
  beadId: string | null
  context: Record<string, unknown> | null
  id: string
  /** ISO 8601. */
  observedAt: string
}

/** A line of the journal, and a row of the database. The context is JSON text, and `at` is in milliseconds. */
export interface ObservationEntry extends Omit<RecordedObservation, 'context' | 'observedAt'> {
  context: string | null
  at: number
}

const YEAR_10000 = 253_402_300_800_000

/** Throws what is wrong with it. */
export function toEntry(observation: Observation): ObservationEntry {
  if (typeof observation !== 'object' || observation === null) {
    throw new InterkitError('INVALID_INPUT', "An observation is an object, such as { metric: 'pass_rate', value: 1 }.")
  }
  const { metric, value, sessionId, beadId, context, id, observedAt } = observation
  const entry = {
    id: id === '' ? newEntryId() : (id ?? newEntryId()),
    metric,
    value,
    at: observedAt === undefined ? Date.now() : observedAt instanceof Date ? observedAt.getTime() : Number.NaN,
    sessionId: labelOr(sessionId, 'CLAUDE_CODE_SESSION_ID'),
    beadId: labelOr(beadId, 'CLAVAIN_BEAD_ID'),
    context: contextText(context),
  }
  const problem = problemWith(entry)
  if (problem !== null) throw new InterkitError('INVALID_INPUT', problem)
  return entry
}

export function isEntry(line: unknown): line is ObservationEntry {
  return typeof line === 'object' && line !== null && problemWith(line as ObservationEntry) === null
}

export function fromEntry({ at, context, ...rest }: ObservationEntry): RecordedObservation {
  return { ...rest, context: context === null ? null : JSON.parse(context), observedAt: new Date(at).toISOString() }
}

/** An empty one is what a shell makes of an unset variable. */
function labelOr(label: string | null | undefined, variable: string): string | null {
  return label === undefined || label === '' ? process.env[variable] || null : label
}

function problemWith({ id, metric, value, at, sessionId, beadId, context }: ObservationEntry): string | null {
  if (!isLabel(metric)) return notALabel('metric')
  if (typeof value !== 'number')
    return `The value must be a number, not of type ${typeof value}. For a rate, record 1 or 0.`
  if (!(Math.abs(value) <= MAX_MAGNITUDE))
    return `The value must be a finite number within ±${MAX_MAGNITUDE}, not ${value}.`
  if (!isLabel(id)) return notALabel('id')
  if (sessionId !== null && !isLabel(sessionId)) return notALabel('session id')
  if (beadId !== null && !isLabel(beadId)) return notALabel('bead id')
  if (!(Number.isInteger(at) && at >= 0 && at < YEAR_10000)) return 'observedAt must be a valid Date, from 1970 on.'
  return context === null || typeof context === 'string' ? null : 'The context must be JSON text.'
}

function isLabel(label: unknown): boolean {
  return typeof label === 'string' && label.length <= MAX_NAME_LENGTH && label.trim() !== ''
}

function notALabel(what: string): string {
  return `The ${what} must be text of 1 to ${MAX_NAME_LENGTH} characters.`
}
