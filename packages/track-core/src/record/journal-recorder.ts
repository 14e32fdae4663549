import { appendInHome, attempt } from '@interkit/stat-core/internal/files'
import type { RecordOptions, RecordResult } from '@interkit/stat-core/journal'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinitions } from '../definition/schema.ts'
import { type Observation, toEntry } from './observation.ts'
import type { ObservationResult } from './recorder.ts'
import { DEFINITIONS, OBSERVATIONS } from './topics.ts'

/**
 * Adds one observation to the journal in `INTERKIT_HOME`, where the next sync finds it.
 * It is synchronous, needs no set-up, and never throws or prints.
 *
 * @example
 * recordObservation({ metric: 'verify_fix_pass_rate', value: 1 }) // { ok: true, id: '…' }
 */
export function recordObservation(observation: Observation, options?: RecordOptions): ObservationResult {
  return attempt(
    () => toEntry(observation),
    (entry) => {
      appendInHome(OBSERVATIONS, entry)
      return { id: entry.id }
    },
    options,
  )
}

export function recordDefinitions(definitions: readonly MetricDefinition[], options?: RecordOptions): RecordResult {
  function write(checked: MetricDefinition[]): void {
    for (const definition of checked) appendInHome(DEFINITIONS, { at: Date.now(), definition })
  }
  return attempt(() => checkDefinitions(definitions), write, options)
}
