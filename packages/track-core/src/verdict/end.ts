import type { MetricDefinition } from '../definition/definition.ts'

export type Side = 'lower' | 'upper'

/** The end that must pass the target for a metric to meet it. */
export function provingSide({ direction }: Pick<MetricDefinition, 'direction'>): Side {
  return direction === 'higher' ? 'lower' : 'upper'
}

/** One end of an interval. */
export interface End {
  value: number | null
  /** Whether it rests on the values being roughly normal. */
  isApproximate: boolean
  /** Why more data alone will not give it a value. */
  obstacle?: 'heavy-tail' | 'equal-values'
  /** How many samples like these it takes until it has passed a target. `null` if it never will. */
  sampleSize(target: number): number | null
}

/** A statistic with its interval, which holds however often it is recomputed. */
export interface Bracket extends Record<Side, End> {
  estimate: number | null
}

export function openEnd(obstacle?: End['obstacle']): End {
  return { value: null, isApproximate: false, obstacle, sampleSize: () => null }
}
