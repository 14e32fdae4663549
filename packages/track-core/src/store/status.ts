import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, ModuleContext } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import type { Direction, MetricDefinition } from '../definition/definition.ts'
import { type Assessment, assess, assessmentKey, definitionOrPlain, sinceStart } from './assess.ts'
import { type Baseline, currentBaseline, readBaselines, storeBaselines, toBaseline } from './baselines.ts'
import { ofFeature, readMetrics, type StoredMetric } from './metrics.ts'
import { isFiltered, readMeasurements } from './observations.ts'
import type { Scope } from './tables.ts'

/** Which metrics to judge, and on which observations. */
export interface StatusOptions extends Filter {
  /** Only this feature's metrics. */
  feature?: string
  /** Shares one 2.5% chance of a false verdict between all the metrics with a target, as a gate on any of them needs. */
  together?: boolean
}

/** A metric's verdict and figures. */
export interface MetricStatus extends Assessment {
  name: string
  /** `null` for a metric that has only been observed. */
  definition: MetricDefinition | null
  /** `file` for `define`, which outranks `code` for `defineMetrics`. */
  definedIn: 'code' | 'file' | null
  direction: Direction | null
  target: number | null
  /** From when observations count, in ISO 8601. `null` means all of them. */
  since: string | null
  baseline: Baseline | null
}

/** The verdicts on some metrics, and whether they pass as a gate. */
export interface TrackStatus {
  /** No metric is red, and none with a target has lost its verdict to a value outside its bounds. */
  passed: boolean
  /** Why `passed` proves nothing: no observation was there to be judged. */
  problem: string | null
  timezone: string
  metrics: MetricStatus[]
}

const OptionsSchema = v.object({ feature: v.optional(v.string()) })

/** A worked-out assessment to keep: the key that it holds for, its JSON, and the metric. */
type Kept = [key: string, assessment: string, name: string]

function whyNothingIsJudged(metrics: readonly MetricStatus[]): string | null {
  const targeted = metrics.filter(({ target }) => target !== null)
  const judged = targeted.length > 0 ? targeted : metrics
  if (judged.some(({ observations }) => observations > 0)) return null
  const subject = targeted.length > 0 ? 'No metric with a target' : 'No metric'
  return `${subject} has an observation. Check the metrics' names, any filter, and where observations are recorded.`
}

export async function queryStatus(
  context: ModuleContext,
  options: StatusOptions,
  names?: readonly string[],
): Promise<TrackStatus> {
  checkOptions(OptionsSchema, options)
  const { feature, together, ...filter } = options
  const kept: Kept[] = []
  const status = await context.read(filter, async (scope: Scope) => {
    const all = (await readMetrics(scope)).filter(({ name }) => names?.includes(name) ?? true)
    const chosen = feature === undefined ? all : ofFeature(all, feature)
    const shares = together ? chosen.filter(({ definition }) => definition?.target != null).length : 1
    const isWhole = !isFiltered(scope) && shares <= 1
    const baselines = await readBaselines(scope)

    const metrics: MetricStatus[] = []
    for (const metric of chosen) {
      const own = sinceStart(scope, metric)
      const key = assessmentKey(metric, own)
      const stored = isWhole && metric.assessedFor === key ? metric.assessment : null
      const assessment: Assessment = stored
        ? JSON.parse(stored)
        : assess(metric, await readMeasurements(own, metric.name), shares)
      if (isWhole && stored === null) kept.push([key, JSON.stringify(assessment), metric.name])
      metrics.push(statusOf(metric, assessment, own, baselines))
    }
    const passed = metrics.every(
      ({ status, outOfRange }) => status !== 'red' && (outOfRange === 0 || status === 'untargeted'),
    )
    return { passed, problem: whyNothingIsJudged(metrics), timezone: scope.timezone, metrics }
  })
  if (kept.length > 0) await keep(context, kept)
  return status
}

export async function snapshotBaselines(context: ModuleContext): Promise<Baseline[]> {
  const { metrics } = await queryStatus(context, {})
  const at = Date.now()
  const rows = metrics.flatMap(({ name: metric, estimate: value, statistic, samples }) =>
    value === null ? [] : [{ metric, value, statistic, samples, at }],
  )
  await context.write((connection) => storeBaselines(connection, rows))
  return rows.map(toBaseline)
}

export function statusOf(
  metric: StoredMetric,
  assessment: Assessment,
  { from }: Scope,
  baselines: Baseline[],
): MetricStatus {
  const { name, definition } = metric
  return {
    name,
    ...assessment,
    direction: definition?.direction ?? null,
    target: definition?.target ?? null,
    since: from === null ? null : new Date(from).toISOString(),
    baseline: currentBaseline(baselines, definitionOrPlain(metric)),
    definedIn: metric.definedIn,
    definition,
  }
}

async function keep(context: ModuleContext, kept: Kept[]): Promise<void> {
  try {
    await context.derive((connection) => {
      const update = connection.prepare('update metrics set assessed_for = ?, assessment = ? where name = ?')
      for (const row of kept) update.run(...row)
    })
  } catch (cause) {
    // The answer is right without it, and only the next one is slower.
    if (!(cause instanceof InterkitError) || cause.code === 'DATABASE_DAMAGED') throw cause
  }
}
