import type { TrialsOptions } from '@interkit/helm-kit/client'
import { type DefinedMetrics, defineMetrics, type RecordOptions } from '@interkit/track-core'

/**
 * For the `onTrial` of helm-kit's `runTrials`: stores each trial of a check as 1 or 0 in the metric `<suite>:<check>`.
 *
 * @example
 * await runTrials(app, { trials: 20, onTrial: createTrialRecorder('shop') })
 */
export function createTrialRecorder(suite: string, options?: RecordOptions): NonNullable<TrialsOptions['onTrial']> {
  const recorders = new Map<string, DefinedMetrics<string>>()
  return ({ check, passed, trial, seed }) => {
    const name = `${suite}:${check}`
    // The trials of a run share a session, and are still meant to be independent.
    const definition = {
      name,
      feature: suite,
      plugin: 'helm-kit',
      direction: 'higher',
      min: 0,
      max: 1,
      independent: true,
    } as const
    const recorder = recorders.get(name) ?? defineMetrics([definition], options)
    recorders.set(name, recorder)
    recorder.record({ metric: name, value: Number(passed), context: { task: check, trial, seed } })
  }
}
