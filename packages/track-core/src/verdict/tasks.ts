import { passAllK, passAtK, summarize, type Trials } from '@interkit/stat-core/statistics'
import type { Direction } from '../definition/definition.ts'
import type { Measurement } from './pool.ts'

const USUAL_KS = [1, 2, 3, 5, 10]

export interface Attempt extends Measurement {
  task: string | null
}

/** How tasks fare in `k` tries: worked out per task, then averaged. */
export interface PassRates {
  k: number
  /** Those with at least `k` trials. The others are left out. */
  tasks: number
  /** pass@k: at least one try passes. */
  passAtK: number | null
  /** pass^k: every try passes. */
  passAllK: number | null
}

/** Empty unless some attempts name a task and all those are 0 or 1. The better of the two is a pass. */
export function passRates(attempts: readonly Attempt[], direction: Direction, k?: number): PassRates[] {
  const byTask = new Map<string, Trials>()
  for (const { task, value } of attempts) {
    if (task === null) continue
    if (value !== 0 && value !== 1) return []
    const { passes, trials } = byTask.get(task) ?? { passes: 0, trials: 0 }
    byTask.set(task, { passes: passes + (direction === 'higher' ? value : 1 - value), trials: trials + 1 })
  }
  if (byTask.size === 0) return []

  function ratesAt(k: number): PassRates {
    const tasks = [...byTask.values()].filter(({ trials }) => trials >= k)
    const average = (rate: typeof passAtK) => summarize(tasks.map((trials) => rate(trials, k) ?? 0)).mean
    return { k, tasks: tasks.length, passAtK: average(passAtK), passAllK: average(passAllK) }
  }
  return k === undefined ? USUAL_KS.map(ratesAt).filter(({ tasks }) => tasks > 0) : [ratesAt(k)]
}
