import type { RecordFailure, RecordOptions, RecordResult } from '@interkit/stat-core/journal'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Observation } from './observation.ts'

/** With the id that `retract` takes, or why it was not recorded. It is safe to ignore. */
export type ObservationResult = { ok: true; id: string } | RecordFailure

/** Somewhere for observations and definitions to go. Neither method throws. */
export interface Recorder {
  record(observation: Observation, options?: RecordOptions): { ok: true; id?: string } | RecordFailure
  define(definitions: readonly MetricDefinition[], options?: RecordOptions): RecordResult
}
