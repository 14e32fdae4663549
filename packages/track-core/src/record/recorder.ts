import type { RecordOptions, RecordResult } from '@interkit/stat-core/journal'
import type { MetricDefinition } from '../definition/definition.ts'
import type { Observation } from './observation.ts'

/** Somewhere for observations and definitions to go. Neither method throws. */
export interface Recorder {
  record(observation: Observation, options?: RecordOptions): RecordResult
  define(definitions: readonly MetricDefinition[], options?: RecordOptions): RecordResult
}
