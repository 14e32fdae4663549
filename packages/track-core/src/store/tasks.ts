import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import type { MetricDefinition } from '../definition/definition.ts'
import { type Attempt, passRates } from '../verdict/tasks.ts'

export const DEFAULT_TASK_KEY = 'task'

/** For metrics whose observations are repeated trials of tasks, each 1 or 0. */
export interface TaskOptions {
  /** The context key that names the task. By default `task`. */
  task?: string
  /** The number of tries for pass@k and pass^k. By default, several. */
  k?: number
}

export const taskEntries = { task: v.nullish(v.string()), k: v.optional(wholeFrom(1)) }

export function wholeFrom(least: number) {
  const message = `must be a whole number from ${least}`
  return v.pipe(v.number(message), v.safeInteger(message), v.minValue(least, message))
}

/** Throws if they were asked for by name and cannot be had. */
export function checkTaskOptions(
  attempts: readonly Attempt[],
  definition: MetricDefinition,
  { task, k }: TaskOptions,
): void {
  if ((task === undefined && k === undefined) || passRates(attempts, definition.direction).length > 0) return
  throw new InterkitError(
    'INVALID_INPUT',
    `pass@k needs observations of "${definition.name}" that are all 1 or 0, with the task's name under "${task ?? DEFAULT_TASK_KEY}" in their context.`,
  )
}
