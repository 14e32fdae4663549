import { join } from 'node:path'
import { objectOf } from './json.ts'
import type { Locations } from './locations.ts'
import { readState, writeState } from './state-files.ts'

const KEPT = 20
const MAX_MESSAGE_LENGTH = 400

/** Something that a hook could not do. Repeats are counted, not listed. */
export interface HookFailure {
  /** Of the latest, in ISO 8601. */
  at: string
  hook: string
  message: string
  count: number
}

/** The latest twenty, oldest first. */
export function readHookFailures({ state }: Locations): HookFailure[] {
  const failures = readState(join(state, 'failures.json'))
  return Array.isArray(failures) ? failures.filter(isFailure) : []
}

function isFailure(entry: unknown): entry is HookFailure {
  const { at, hook, message, count } = objectOf(entry)
  return [at, hook, message].every((text) => typeof text === 'string') && typeof count === 'number'
}

export function messageOf(cause: unknown): string {
  return cause instanceof Error ? cause.message : String(cause)
}

/** Adds to the log that `interkit status` shows. It never throws. */
export function logHookFailure(locations: Locations, hookName: string, cause: unknown): void {
  try {
    const hook = hookName.slice(0, MAX_MESSAGE_LENGTH)
    const message = messageOf(cause).slice(0, MAX_MESSAGE_LENGTH)
    const known = readHookFailures(locations)
    const same = known.find((failure) => failure.hook === hook && failure.message === message)
    const failure = { at: new Date().toISOString(), hook, message, count: (same?.count ?? 0) + 1 }
    writeState(
      join(locations.state, 'failures.json'),
      [...known.filter((other) => other !== same), failure].slice(-KEPT),
    )
  } catch {
    // A full or read-only disk leaves nowhere to say so.
  }
}

/** Logs a failure of `work`, and goes on with `fallback`. */
export function despiteFailure<T>(locations: Locations, hook: string, fallback: T, work: () => T): T {
  try {
    return work()
  } catch (cause) {
    logHookFailure(locations, hook, cause)
    return fallback
  }
}
