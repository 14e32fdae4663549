import { howToAllowWriting } from '@interkit/stat-core/internal'
import {
  appendToJournal,
  InterkitError,
  interkitHome,
  type Journal,
  journalFolder,
  openJournal,
} from '@interkit/stat-core/journal'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinitions } from '../definition/schema.ts'
import { type Observation, toEntry } from './observation.ts'
import { attempt, type RecordOptions, type RecordResult } from './recorder.ts'
import { DEFINITIONS, OBSERVATIONS } from './topics.ts'

/** The journal of the home that the environment last named. */
let current: { named: string | undefined; journal: Journal } | undefined

/**
 * Adds one observation to the journal in `INTERKIT_HOME`, where the next sync finds it.
 * It is synchronous, needs no set-up, and never throws or prints.
 *
 * @example
 * recordObservation({ metric: 'verify_fix_pass_rate', value: 1 }) // { ok: true }
 */
export function recordObservation(observation: Observation, options?: RecordOptions): RecordResult {
  return attempt(
    () => toEntry(observation),
    (entry) => explained(() => observations().append(entry)),
    options,
  )
}

export function recordDefinitions(definitions: readonly MetricDefinition[], options?: RecordOptions): RecordResult {
  function write(checked: MetricDefinition[]): void {
    const entries = checked.map((definition) => ({ at: Date.now(), definition }))
    appendToJournal(journalFolder(interkitHome(process.env)), DEFINITIONS, entries)
  }
  return attempt(
    () => checkDefinitions(definitions),
    (checked) => explained(() => write(checked)),
    options,
  )
}

function observations(): Journal {
  const named = process.env.INTERKIT_HOME || process.env.HOME
  if (current === undefined || current.named !== named) {
    current?.journal.close()
    current = { named, journal: openJournal(journalFolder(interkitHome(process.env)), OBSERVATIONS) }
  }
  return current.journal
}

function explained(write: () => void): void {
  try {
    write()
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code === undefined || cause instanceof InterkitError) throw cause
    const home = interkitHome(process.env)
    const remedy = /^(?:ENOSPC|EDQUOT|EFBIG)$/.test(code) ? 'Free some space.' : howToAllowWriting(home)
    throw new InterkitError('NOT_WRITABLE', `Cannot write the journal in ${home} (${code}). ${remedy}`)
  }
}
