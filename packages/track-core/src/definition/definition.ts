export const MAX_NAME_LENGTH = 1024
/** Leaves room to square a value. */
export const MAX_MAGNITUDE = 1e100

/** A few values in these units are far above the rest, so their plain mean cannot be bounded from above. */
export const HEAVY_TAILED_UNITS = ['tokens', 'usd', 'ms', 'seconds', 'bytes'] as const

/** What a metric's values measure. It tells a verdict what range and spread to expect. */
export type Unit = 'ratio' | 'percentage' | 'count' | (typeof HEAVY_TAILED_UNITS)[number]

/** Which way is better. */
export type Direction = 'higher' | 'lower'

/** What a metric is, and how it is judged. Settle it before looking at the data. */
export interface MetricDefinition<TName extends string = string> {
  name: TName
  direction: Direction
  target?: number | null
  /** By default `ratio`. It implies no bounds, and a `percentage` is a fraction. */
  unit?: Unit | null
  feature?: string | null
  /** Who records it. */
  plugin?: string | null
  /** `false` says that nothing records it yet. */
  hasProducer?: boolean | null
  description?: string | null
  /** What it was before, until a baseline snapshot is taken. */
  baseline?: number | null
  /** What no value can be below. With bounds, verdicts are exact for any distribution. */
  min?: number | null
  /** What no value can be above. */
  max?: number | null
  /** Values above this count as this, and the target is for the capped mean. */
  cap?: number | null
  /** The target is for this quantile, such as 0.95, in place of the mean. */
  quantile?: number | null
  /** The target is for the geometric mean. Values must be above 0. */
  geometric?: boolean | null
  /** Each observation is a sample. By default, each session is. */
  independent?: boolean | null
  /** Every observation weighs the same, and sessions only widen the interval, which is then approximate. */
  pooled?: boolean | null
  /** A regression is shown, but fails no check and is not announced. */
  advisory?: boolean | null
  /** The day or instant from which observations count, such as a release. */
  since?: string | null
}
