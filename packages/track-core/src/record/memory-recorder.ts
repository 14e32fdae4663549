import { attempt } from '@interkit/stat-core/internal/files'
import type { MetricDefinition } from '../definition/definition.ts'
import { checkDefinitions } from '../definition/schema.ts'
import { fromEntry, type ObservationEntry, type RecordedObservation, toEntry } from './observation.ts'
import type { Recorder } from './recorder.ts'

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
  const places = new Map<string, number>()

  function keep(entry: ObservationEntry): { id: string } {
    const key = JSON.stringify([entry.metric, entry.id])
    const place = places.get(key) ?? observations.length
    const known = observations[place]
    if (known === undefined || entry.at < Date.parse(known.observedAt)) observations[place] = fromEntry(entry)
    places.set(key, place)
    return { id: entry.id }
  }

  return {
    observations,
    definitions,
    record: (observation, options) => attempt(() => toEntry(observation), keep, options),
    define: (given, options) =>
      attempt(
        () => checkDefinitions(given),
        (checked) => void definitions.push(...checked),
        options,
      ),
  }
}
