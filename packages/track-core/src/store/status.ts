import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, ModuleContext } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import type { Direction, MetricDefinition } from '../definition/definition.ts'
import { type Assessment, assess, definitionOrPlain, examine, sinceStart } from './assess.ts'
import { type Baseline, currentBaseline, readBaselines, storeBaselines, toBaseline } from './baselines.ts'
import { type CheckFailure, failuresOf, type Requirement, whyNothingIsJudged } from './check.ts'
import { assessWhole, type Keepsake, keep } from './kept.ts'
import { ofFeature, readMetrics, type StoredMetric } from './metrics.ts'
import { isFiltered, readMeasurements } from './observations.ts'
import type { Scope } from './tables.ts'

/** Which metrics to judge, and on which observations. */
export interface StatusOptions extends Filter, Requirement {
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
  /** Other plugins that define this name in another way, and were not followed. An unnamed one is `''`. */
  rivals: string[]
}

/** The verdicts on some metrics, and whether they pass as a gate. */
export interface TrackStatus {
  passed: boolean
  /** The metrics that fail it, and why. */
  failures: CheckFailure[]
  /** Why `passed` proves nothing: no observation was there to be judged. */
  problem: string | null
  timezone: string
  metrics: MetricStatus[]
}

const OptionsSchema = v.object({
  feature: v.optional(v.string()),
  require: v.optional(v.literal('green', 'must be "green"')),
  allowApproximate: v.optional(v.boolean()),
})

export async function queryStatus(
  context: ModuleContext,
  options: StatusOptions,
  names?: readonly string[],
): Promise<TrackStatus> {
  checkOptions(OptionsSchema, options)
  const { feature, together, require, allowApproximate, ...filter } = options
  const toKeep: Keepsake[] = []
  const status = await context.read(filter, async (scope: Scope) => {
    const all = (await readMetrics(scope)).filter(({ name }) => names?.includes(name) ?? true)
    const chosen = feature === undefined ? all : ofFeature(all, feature)
    const shares = together ? chosen.filter(({ definition }) => definition?.target != null).length : 1
    const isWhole = !isFiltered(scope) && shares <= 1
    const baselines = await readBaselines(scope)

    const metrics: MetricStatus[] = []
    for (const metric of chosen) {
      const own = sinceStart(scope, metric)
      const assessment = await (isWhole ? assessWhole(own, metric, toKeep) : assessPart(own, metric, shares))
      metrics.push(statusOf(metric, assessment, own, baselines))
    }
    const failures = failuresOf(metrics, options)
    const problem = whyNothingIsJudged(metrics, options)
    return { passed: failures.length === 0, failures, problem, timezone: scope.timezone, metrics }
  })
  await keep(context, toKeep)
  return status
}

async function assessPart(scope: Scope, metric: StoredMetric, together: number): Promise<Assessment> {
  const measurements = await readMeasurements(scope, metric.name)
  return assess(metric, examine(metric, measurements, together), measurements)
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
    reason: assessment.reason + rivalry(metric),
    direction: definition?.direction ?? null,
    target: definition?.target ?? null,
    since: from === null ? null : new Date(from).toISOString(),
    baseline: currentBaseline(baselines, definitionOrPlain(metric)),
    definedIn: metric.definedIn,
    definition,
    rivals: metric.rivals,
  }
}

function rivalry({ rivals, definition }: StoredMetric): string {
  if (rivals.length === 0) return ''
  const named = (plugin?: string | null) => (plugin ? `"${plugin}"` : 'an unnamed plugin')
  return ` It is judged as ${named(definition?.plugin)} defined it, but ${rivals.map(named).join(' and ')} defined it otherwise. Rename one of them, or settle it in a metrics file.`
}
