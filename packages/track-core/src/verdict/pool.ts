import { summarize } from '@interkit/stat-core/statistics'

/** What a verdict needs of an observation. */
export interface Measurement {
  value: number
  sessionId?: string | null
  /** Lets a regression say since when. */
  observedAt?: Date | string
}

/** Observations grouped into independent samples. */
export interface Pool {
  samples: number
  /** Each sample's mean of one number per observation. */
  meansOf(values: Float64Array): Float64Array
  /**
   * One number for each sample, such that their mean is that of all the observations and their spread gives its
   * cluster-robust error.
   */
  pullsOf(values: Float64Array): Float64Array
}

/** A session's observations move together, so they make one sample. One without a session stands alone. */
export function poolBySession(measurements: readonly Measurement[], isIndependent: boolean): Pool {
  const sampleOf = new Int32Array(measurements.length)
  const sessions = new Map<string, number>()
  let samples = 0
  for (let index = 0; index < sampleOf.length; index++) {
    const sessionId = isIndependent ? null : measurements[index]?.sessionId
    const known = sessionId ? sessions.get(sessionId) : undefined
    if (sessionId && known === undefined) sessions.set(sessionId, samples)
    sampleOf[index] = known ?? samples++
  }

  function meansOf(values: Float64Array): Float64Array {
    if (samples === values.length) return values
    const means = new Float64Array(samples)
    const counts = new Int32Array(samples)
    // A running mean, since a sum's rounding could carry equal values past their bound.
    for (let index = 0; index < values.length; index++) {
      const sample = sampleOf[index] as number
      const mean = means[sample] as number
      const count = (counts[sample] as number) + 1
      counts[sample] = count
      means[sample] = mean + ((values[index] as number) - mean) / count
    }
    return means
  }

  function pullsOf(values: Float64Array): Float64Array {
    const mean = summarize(values).mean ?? 0
    const pulls = new Float64Array(samples).fill(mean)
    values.forEach((value, index) => {
      const sample = sampleOf[index] as number
      pulls[sample] = (pulls[sample] as number) + ((value - mean) * samples) / values.length
    })
    return pulls
  }

  return { samples, meansOf, pullsOf }
}
