import { attempt } from '@interkit/stat-core/internal/files'
import { InterkitError, type RecordOptions, type RecordResult } from '@interkit/stat-core/journal'
import { boundsProblem } from '../definition/bounds.ts'
import type { MetricDefinition } from '../definition/definition.ts'
import { recordDefinitions, recordObservation } from './journal-recorder.ts'
import type { Observation } from './observation.ts'
import type { Recorder } from './recorder.ts'

/** Where definitions go, and who hears of a failure. */
export interface DefineOptions extends RecordOptions {
  /** By default, the journal. Tests pass `createMemoryRecorder()`. */
  recorder?: Recorder
}

/** A recorder that takes only the metrics that were defined. */
export interface DefinedMetrics<TName extends string> {
  /** Whether the definitions were accepted. Observations are kept either way. */
  registered: RecordResult
  /** Refuses a value outside its metric's bounds, which would void the verdict. */
  record(observation: Observation<TName>): ReturnType<Recorder['record']>
}

/**
 * Registers definitions, and returns a recorder whose metric names the compiler checks. It never throws or prints.
 *
 * @example
 * const metrics = defineMetrics([{ name: 'pass_rate', direction: 'higher', target: 0.8, min: 0, max: 1 }])
 * metrics.record({ metric: 'pass_rate', value: 1 })
 */
export function defineMetrics<const TName extends string>(
  definitions: readonly MetricDefinition<TName>[],
  options?: DefineOptions,
): DefinedMetrics<TName> {
  const recorder = options?.recorder ?? { define: recordDefinitions, record: recordObservation }
  const registered = recorder.define(definitions, options)
  function checkBounds(observation: Observation): void {
    const definition = registered.ok && definitions.find(({ name }) => name === observation?.metric)
    const problem = definition ? boundsProblem(definition, observation.value) : null
    if (problem !== null) throw new InterkitError('INVALID_INPUT', problem)
  }
  return {
    registered,
    record(observation) {
      const checked = attempt(
        () => checkBounds(observation),
        () => {},
        options,
      )
      return checked.ok ? recorder.record(observation, options) : checked
    },
  }
}
