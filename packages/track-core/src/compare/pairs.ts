import type { MetricDefinition } from '../definition/definition.ts'
import { estimateOf } from '../verdict/estimate.ts'
import type { Measurement } from '../verdict/pool.ts'
import { gather, type Samples } from '../verdict/samples.ts'

/** A measurement that may say which task it is of. */
export interface TaskMeasurement extends Measurement {
  /** What pairs it with the other side's measurements. */
  task?: string | number | null
}

export type Sides<T> = [base: T, other: T]

/** One task under both sides. Tasks that share a session move together, and so share a `sample`. */
interface Pair {
  sides: Sides<TaskMeasurement[]>
  sample: string
}

/** The tasks that both sides have. */
export function pairUp({ independent }: MetricDefinition, sides: Sides<readonly TaskMeasurement[]>): Pair[] {
  const byTask = new Map<string, Sides<TaskMeasurement[]>>()
  for (const side of [0, 1] as const) {
    for (const measurement of sides[side]) {
      if (measurement.task == null) continue
      const task = String(measurement.task)
      if (!byTask.has(task)) byTask.set(task, [[], []])
      byTask.get(task)?.[side].push(measurement)
    }
  }
  const tasks = [...byTask.values()].filter((both) => both.every(({ length }) => length > 0))

  const joinedTo = tasks.map((_, index) => index)
  function rootOf(task: number): number {
    let root = task
    while (joinedTo[root] !== root) root = joinedTo[root] = joinedTo[joinedTo[root] as number] as number
    return root
  }
  const firstTaskOf = new Map<string, number>()
  for (const [task, both] of independent ? [] : tasks.entries()) {
    for (const { sessionId } of both[0].concat(both[1])) {
      if (!sessionId) continue
      if (!firstTaskOf.has(sessionId)) firstTaskOf.set(sessionId, task)
      joinedTo[rootOf(task)] = rootOf(firstTaskOf.get(sessionId) as number)
    }
  }
  return tasks.map((both, task) => ({ sides: both, sample: `${rootOf(task)}` }))
}

/** One side of the pairs, in which every task weighs the same however often it was run. */
export function samplesOfPairs(definition: MetricDefinition, pairs: readonly Pair[], side: 0 | 1): Samples {
  const meanOf = (runs: Measurement[]) =>
    (runs.length === 1 ? runs[0]?.value : estimateOf(definition, gather(definition, runs))) ?? Number.NaN
  return gather(
    { ...definition, independent: false, pooled: false },
    pairs.map(({ sides, sample }) => ({ value: meanOf(sides[side]), sessionId: sample })),
  )
}
