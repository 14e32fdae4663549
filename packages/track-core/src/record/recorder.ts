import type { MetricDefinition } from '../definition/definition.ts'
import type { Observation } from './observation.ts'

/** Somewhere for observations and definitions to go. Neither method throws. */
export interface Recorder {
  record(observation: Observation, options?: RecordOptions): RecordResult
  define(definitions: readonly MetricDefinition[], options?: RecordOptions): RecordResult
}

/** Why something was not recorded. The message names the cause and the remedy. */
export interface RecordFailure {
  ok: false
  reason: 'invalid' | 'not-writable'
  message: string
}

/** Whether it was recorded, and if not, why. It is safe to ignore. */
export type RecordResult = { ok: true } | RecordFailure

/** How to hear of a failure, since recording never throws. */
export interface RecordOptions {
  /** Told about each failure. By default, nobody is. */
  onError?: (failure: RecordFailure) => void
}

/** Checks and then writes, and turns whatever either step throws into a result. */
export function attempt<TEntry>(
  check: () => TEntry,
  write: (entry: TEntry) => void,
  options?: RecordOptions,
): RecordResult {
  let reason: RecordFailure['reason'] = 'invalid'
  try {
    const entry = check()
    reason = 'not-writable'
    write(entry)
    return { ok: true }
  } catch (cause) {
    const failure: RecordFailure = { ok: false, reason, message: messageOf(cause) }
    try {
      // An async handler's rejection would end the host.
      Promise.resolve(options?.onError?.(failure)).catch(() => {})
    } catch {
      // The result still carries the failure, so a broken handler loses nothing.
    }
    return failure
  }
}

function messageOf(cause: unknown): string {
  try {
    return cause instanceof Error ? cause.message : String(cause)
  } catch {
    return 'Reading it threw. Pass a plain object.'
  }
}
