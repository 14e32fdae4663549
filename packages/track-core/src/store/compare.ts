import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, ModuleContext } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type ComparedSide, compareIn, type MetricChange, sideOf } from '../compare/compare.ts'
import { pairUp, type Sides } from '../compare/pairs.ts'
import type { Direction, MetricDefinition } from '../definition/definition.ts'
import { ALPHA, MIN_SAMPLES, statisticOf, weigh } from '../verdict/estimate.ts'
import { gather } from '../verdict/samples.ts'
import { type PassRates, passRates } from '../verdict/tasks.ts'
import { findMetric } from './metrics.ts'
import { type LabelledMeasurement, readMeasurements } from './observations.ts'
import { promptsBySession } from './prompts.ts'
import type { Scope } from './tables.ts'
import { checkTaskOptions, DEFAULT_TASK_KEY, type TaskOptions, taskEntries } from './tasks.ts'

const MAX_GROUPS = 50
/** Pairs that leave out little, and pool few repeats, lose next to nothing where tasks turn out not to matter. */
const NEARLY_ALL = 0.9

/** Give `at` or `by`. */
export interface CompareOptions extends Filter, TaskOptions {
  /** When the change was made: a day's start or an instant, written as for `since`. */
  at?: string | Date
  /** A context key. Each of its values makes a group. */
  by?: string
  /** The value of `by` that the others are compared with. By default, the one seen first. */
  against?: string
  /** Compares each task with itself. By default, it does where nearly every task was run once on each side. */
  paired?: boolean
}

/** One side of a comparison. */
export interface ComparedGroup extends ComparedSide {
  /** `before`, `after`, or a value of the context key. */
  key: string
  /** What people typed in its sessions, as a measure of the work done. `null` if unknown for any, or if the metric is pooled. */
  prompts: number | null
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
  /** No group is worse than the base, and no value is outside the bounds. */
  passed: boolean
  /** Why `passed` proves nothing: a side has no observation. */
  problem: string | null
}

const OptionsSchema = v.object({
  ...taskEntries,
  at: v.optional(v.union([v.string(), v.instance(Date)])),
  by: v.optional(v.string()),
  against: v.nullish(v.string()),
  paired: v.optional(v.boolean()),
})

type Groups = Map<string, LabelledMeasurement[]>

/** The definition's `since` does not apply: it often marks the very change in question. */
export function queryComparison(context: ModuleContext, name: string, options: CompareOptions): Promise<Comparison> {
  checkOptions(OptionsSchema, options)
  const { at, by, against, paired, task = DEFAULT_TASK_KEY, k } = options
  return context.read(options, async (scope: Scope) => {
    if ((at === undefined) === (by === undefined))
      refuse('Give either the "at" option, with the date of a change, or the "by" option, with a context key.')
    if (against !== undefined && by === undefined)
      refuse('The "against" option names a value of the context key, so it needs the "by" option.')
    const { name: metric, definition } = await findMetric(scope, name)
    if (definition === null)
      refuse(`"${metric}" is not defined, so nothing says which way is better. Define it, with a direction.`)

    const measurements = await readMeasurements(scope, metric, { task, group: by })
    const nothing = measurements.length === 0 ? `No observation of "${metric}" matches.` : null
    if (nothing !== null && (by !== undefined || paired || options.task !== undefined))
      refuse(`${nothing} Widen the filters, or record some.`)
    if ((paired || options.task !== undefined) && measurements.every((measurement) => measurement.task === null))
      refuse(`No observation names its task. Record each with a context such as {"${task}":"fix-login"}.`)
    if (k !== undefined) checkTaskOptions(measurements, definition, options)
    const groups =
      at === undefined ? splitByLabel(measurements, by ?? '') : splitAt(measurements, scope.startOf(at, 'at'))
    const prompts = await promptsBySession(scope)
    const sides = [...groups].map(([key, members]) => {
      const samples = gather(definition, members)
      const group: ComparedGroup = {
        key,
        ...sideOf(members, samples, weigh(definition, samples, ALPHA / groups.size)),
        prompts: definition.pooled ? null : prompts(members),
        passRates: passRates(members, definition.direction, k),
      }
      return { members, group }
    })
    const base = sides.find(({ group }) => against === undefined || group.key === against)
    if (base === undefined)
      refuse(`No observation has "${against}" as its "${by}". There are: ${[...groups.keys()].join(', ')}.`)

    const changes = sides
      .filter((side) => side !== base)
      .map(({ group, members }) => {
        const both: Sides<LabelledMeasurement[]> = [base.members, members]
        const setting = {
          paired: paired ?? isPairedByDesign(definition, both, Math.max(base.group.samples, group.samples)),
          groups: groups.size,
          isBaseClosed: at !== undefined,
        }
        const { base: _base, other: _other, statistic: _statistic, ...change } = compareIn(setting, definition, both)
        return { group, ...change }
      })
    const empty = sides.find(({ members }) => members.length === 0)?.group.key
    return {
      metric,
      statistic: statisticOf(definition),
      direction: definition.direction,
      base: base.group,
      changes,
      leftOut: at === undefined ? measurements.filter(({ group }) => group === null).length : 0,
      passed: changes.every(({ verdict, outOfRange }) => verdict !== 'worse' && outOfRange === 0),
      problem: nothing ?? (empty === undefined ? null : `"${metric}" has no observation ${empty} that time.`),
    }
  })
}

/** It goes by labels alone. Choosing by the values would void the guarantee. */
function isPairedByDesign(definition: MetricDefinition, sides: Sides<LabelledMeasurement[]>, samples: number): boolean {
  const pairs = new Set(pairUp(definition, sides).map(({ sample }) => sample)).size
  return definition.quantile == null && pairs >= Math.max(MIN_SAMPLES, NEARLY_ALL * samples)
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
