import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinitions } from '../definition/schema.ts'
import { fromEntry, type ObservationEntry, type RecordedObservation, toEntry } from './observation.ts'
import type { Recorder } from './recorder.ts'
import { attempt } from './result.ts'

/** A recorder that keeps what it is given in two lists. */
export interface MemoryRecorder extends Recorder {
  readonly observations: readonly RecordedObservation[]
  readonly definitions: readonly MetricDefinition[]
}

/**
 * For tests: it checks and refuses as the real one does, and touches no file.
 *
 * @example
 * const recorder = createMemoryRecorder()
 * recorder.record({ metric: 'pass_rate', value: 1 })
 * recorder.observations // [{ metric: 'pass_rate', value: 1, … }]
 */
export function createMemoryRecorder(): MemoryRecorder {
  const observations: RecordedObservation[] = []
  const definitions: MetricDefinition[] = []
  const seen = new Set<string>()

  function keep(entry: ObservationEntry): void {
    const key = JSON.stringify([entry.metric, entry.id])
    if (!seen.has(key)) observations.push(fromEntry(entry))
    seen.add(key)
  }

  return {
    observations,
    definitions,
    record: (observation, options) => attempt(() => toEntry(observation), keep, options),
    define: (given, options) =>
      attempt(
        () => checkDefinitions(given),
        (checked) => definitions.push(...checked),
        options,
      ),
  }
}
