import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, ModuleContext } from '@interkit/stat-core/ledger'
import type { Interval } from '@interkit/stat-core/statistics'
import * as v from 'valibot'
import type { Direction } from '../definition/definition.ts'
import { changeFrom, type MetricChange } from '../verdict/compare.ts'
import { ALPHA, statisticOf, weigh } from '../verdict/estimate.ts'
import { type PassRates, passRates } from '../verdict/tasks.ts'
import { findMetric } from './metrics.ts'
import { type LabelledMeasurement, readMeasurements } from './observations.ts'
import type { Scope } from './tables.ts'
import { checkTaskOptions, DEFAULT_TASK_KEY, type TaskOptions, taskEntries } from './tasks.ts'

const MAX_GROUPS = 50

/** Give `at` or `by`. */
export interface CompareOptions extends Filter, TaskOptions {
  /** When the change was made: a day's start or an instant, written as for `since`. */
  at?: string | Date
  /** A context key. Each of its values makes a group. */
  by?: string
  /** The value of `by` that the others are compared with. By default, the one seen first. */
  against?: string
}

/** One side of a comparison. */
export interface ComparedGroup {
  /** `before`, `after`, or a value of the context key. */
  key: string
  observations: number
  samples: number
  /** Observations that were cut to the cap. */
  capped: number
  estimate: number | null
  interval: Interval
  passRates: PassRates[]
}

/** How each group of a metric's observations differs from the base group. */
export interface Comparison {
  metric: string
  statistic: string
  direction: Direction
  base: ComparedGroup
  /** Each other group, and how it differs from the base. */
  changes: ({ group: ComparedGroup } & MetricChange)[]
  /** Observations whose context lacks the key. */
  leftOut: number
}

const OptionsSchema = v.object({
  ...taskEntries,
  at: v.optional(v.union([v.string(), v.instance(Date)])),
  by: v.optional(v.string()),
  against: v.nullish(v.string()),
})

type Groups = Map<string, LabelledMeasurement[]>

/** The definition's `since` does not apply: it often marks the very change in question. */
export function queryComparison(context: ModuleContext, name: string, options: CompareOptions): Promise<Comparison> {
  checkOptions(OptionsSchema, options)
  const { at, by, against, task = DEFAULT_TASK_KEY, k } = options
  return context.read(options, async (scope: Scope) => {
    if ((at === undefined) === (by === undefined))
      refuse('Give either the "at" option, with the date of a change, or the "by" option, with a context key.')
    if (against !== undefined && by === undefined)
      refuse('The "against" option names a value of the context key, so it needs the "by" option.')
    const { name: metric, definition } = await findMetric(scope, name)
    if (definition === null)
      refuse(`"${metric}" is not defined, so nothing says which way is better. Define it, with a direction.`)

    const measurements = await readMeasurements(scope, metric, { task, group: by })
    checkTaskOptions(measurements, definition, options)
    const groups =
      at === undefined ? splitByLabel(measurements, by ?? '') : splitAt(measurements, scope.startOf(at, 'at'))
    const sides = [...groups].map(([key, members]) => {
      const weighed = weigh(definition, members, ALPHA / groups.size)
      const { observations, samples, capped, estimate, lower, upper } = weighed
      const interval = { lower: lower.value, upper: upper.value }
      return {
        weighed,
        group: {
          key,
          observations,
          samples,
          capped,
          estimate,
          interval,
          passRates: passRates(members, definition.direction, k),
        },
      }
    })
    const base = sides.find(({ group }) => against === undefined || group.key === against)
    if (base === undefined)
      refuse(`No observation has "${against}" as its "${by}". There are: ${[...groups.keys()].join(', ')}.`)

    return {
      metric,
      statistic: statisticOf(definition),
      direction: definition.direction,
      base: base.group,
      changes: sides
        .filter((side) => side !== base)
        .map(({ group, weighed }) => ({ group, ...changeFrom(base.weighed, weighed, definition) })),
      leftOut: at === undefined ? measurements.filter(({ group }) => group === null).length : 0,
    }
  })
}

function splitAt(measurements: LabelledMeasurement[], time: number): Groups {
  return new Map([
    ['before', measurements.filter(({ at }) => at < time)],
    ['after', measurements.filter(({ at }) => at >= time)],
  ])
}

function splitByLabel(measurements: LabelledMeasurement[], key: string): Groups {
  const groups: Groups = new Map()
  for (const measurement of measurements) {
    if (measurement.group === null) continue
    if (!groups.has(measurement.group)) groups.set(measurement.group, [])
    groups.get(measurement.group)?.push(measurement)
    if (groups.size > MAX_GROUPS)
      refuse(`"${key}" has over ${MAX_GROUPS} values. Choose a key with a few, such as a variant.`)
  }
  if (groups.size >= 2) return groups
  const found =
    groups.size === 0
      ? `No observation has "${key}" in its context`
      : `"${key}" has only one value, "${[...groups.keys()][0]}"`
  return refuse(`${found}, and a comparison needs two. Record each with a context such as {"${key}":"b"}.`)
}

function refuse(message: string): never {
  throw new InterkitError('INVALID_INPUT', message)
}
