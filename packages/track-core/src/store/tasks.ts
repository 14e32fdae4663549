import { InterkitError } from '@interkit/stat-core'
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

/** Throws if they were asked for by name and cannot be had. */
export function checkTaskOptions(
  attempts: readonly Attempt[],
  definition: MetricDefinition,
  { task, k }: TaskOptions,
): void {
  if (k !== undefined && !(Number.isInteger(k) && k >= 1)) {
    throw new InterkitError('INVALID_INPUT', `"k" must be a whole number from 1, not ${k}.`)
  }
  if ((task === undefined && k === undefined) || passRates(attempts, definition.direction).length > 0) return
  throw new InterkitError(
    'INVALID_INPUT',
    `pass@k needs observations of "${definition.name}" that are all 1 or 0, with the task's name under "${task ?? DEFAULT_TASK_KEY}" in their context.`,
  )
}
