import { checkOptions } from '@interkit/stat-core/internal'
import type { Filter, ModuleContext } from '@interkit/stat-core/ledger'
import { summarize } from '@interkit/stat-core/statistics'
import * as v from 'valibot'
import { fromEntry, type RecordedObservation } from '../record/observation.ts'
import type { TimedMeasurement } from '../verdict/describe.ts'
import { type PassRates, passRates } from '../verdict/tasks.ts'
import { assess, definitionOrPlain, examine, sinceStart } from './assess.ts'
import { type Baseline, readBaselines } from './baselines.ts'
import { findMetric } from './metrics.ts'
import { observationsIn, readMeasurements } from './observations.ts'
import { type MetricStatus, statusOf } from './status.ts'
import type { Scope } from './tables.ts'
import { checkTaskOptions, DEFAULT_TASK_KEY, type TaskOptions, taskEntries, wholeFrom } from './tasks.ts'

const SERIES_POINTS = 60
const RECENT = 100

/** Which of a metric's observations to cover, and how many to list. */
export interface MetricOptions extends Filter, TaskOptions {
  /** How many of the latest observations to list. By default 100. */
  limit?: number
}

/** The mean of some observations in a row. Times are ISO 8601. */
export interface SeriesPoint {
  from: string
  to: string
  observations: number
  mean: number
}

/** A metric's verdict, with the history behind it. */
export interface MetricDetail extends MetricStatus {
  timezone: string
  /** All the observations in up to 60 parts of about equal size, oldest first. */
  series: SeriesPoint[]
  /** Oldest first. */
  recent: RecordedObservation[]
  /** Every snapshot, oldest first. */
  baselines: Baseline[]
  /** Empty unless the observations are trials of tasks. */
  passRates: PassRates[]
}

const OptionsSchema = v.object({ ...taskEntries, limit: v.optional(wholeFrom(0)) })

export function queryMetric(context: ModuleContext, name: string, options: MetricOptions): Promise<MetricDetail> {
  checkOptions(OptionsSchema, options)
  const { task = DEFAULT_TASK_KEY, k, limit = RECENT } = options
  return context.read(options, async (whole: Scope) => {
    const metric = await findMetric(whole, name)
    const definition = definitionOrPlain(metric)
    const scope = sinceStart(whole, metric)
    const measurements = await readMeasurements(scope, metric.name, { task })
    checkTaskOptions(measurements, definition, options)
    const baselines = (await readBaselines(scope)).filter((baseline) => baseline.metric === metric.name)
    const recent = await observationsIn(scope, metric.name)
      .select(['metric', 'id', 'value', 'sessionId', 'beadId', 'context', 'at'])
      .orderBy('at', 'desc')
      .orderBy('arrival', 'desc')
      .limit(limit)
      .execute()
    return {
      ...statusOf(metric, assess(metric, examine(metric, measurements), measurements), scope, baselines),
      timezone: scope.timezone,
      series: seriesOf(measurements),
      recent: recent.reverse().map(fromEntry),
      baselines,
      passRates: passRates(measurements, definition.direction, k),
    }
  })
}

function seriesOf(measurements: readonly TimedMeasurement[]): SeriesPoint[] {
  const points = Math.min(SERIES_POINTS, measurements.length)
  const startOf = (point: number) => Math.floor((point * measurements.length) / points)
  return Array.from({ length: points }, (_, point) => {
    const part = measurements.slice(startOf(point), startOf(point + 1))
    const timeAt = (index: number) => new Date(part.at(index)?.at ?? 0).toISOString()
    const { mean } = summarize(part.map(({ value }) => value))
    return { from: timeAt(0), to: timeAt(-1), observations: part.length, mean: mean ?? 0 }
  })
}
