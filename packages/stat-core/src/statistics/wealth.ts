// What betting that values of 0 or more have a mean above some candidate would have made of one unit of money.

import { summarizeWeighted, type Weighted } from './summary.ts'

/** Splits the money into purses, and from each stakes a fixed share of what is in it on every value. */
export type Bettor = readonly { stake: number; purse: number }[]

/** Past this many factors of e below the mean, a candidate counts as 0, before the products overflow. */
const FARTHEST = 600

export function distancesFrom(bound: number, { values, weights }: Weighted): Weighted {
  const distances = new Float64Array(values.length)
  for (let index = 0; index < distances.length; index++) distances[index] = Math.abs((values[index] as number) - bound)
  return { values: distances, weights }
}

/** The logarithm of what each purse has been multiplied by. */
export function logGains(bettor: Bettor, sample: Weighted, candidate: number): number[] {
  return bettor.map(({ stake }) => (stake === 0 ? 0 : logGain(sample, 1 - stake, stake / candidate)))
}

/** Multiplying is many times quicker than a logarithm per value. */
function logGain({ values, weights }: Weighted, kept: number, odds: number): number {
  let logged = 0
  let gain = 1
  for (let index = 0; index < values.length; index++) {
    const factor = kept + odds * (values[index] as number)
    const weight = weights === undefined ? 1 : (weights[index] as number)
    if (weight === 1) gain *= factor
    else logged += weight * Math.log(factor)
    if (gain > 1e30 || gain < 1e-30) {
      logged += Math.log(gain)
      gain = 1
    }
  }
  return logged + Math.log(gain)
}

/** The logarithm of all the purses together, had the values come `repeats` times. */
export function logWealth(bettor: Bettor, gains: readonly number[], repeats = 1): number {
  let best = Number.NEGATIVE_INFINITY
  for (const gain of gains) if (gain > best) best = gain
  let sum = 0
  for (let index = 0; index < gains.length; index++)
    sum += (bettor[index]?.purse as number) * Math.exp(((gains[index] as number) - best) * repeats)
  return best * repeats + Math.log(sum)
}

/**
 * The candidate at which the logarithm of the wealth is `goal`, or up to `tolerance` above it. Against any lower one, the
 * bettor has made more.
 */
export function leastMean(bettor: Bettor, sample: Weighted, goal: number, tolerance = 1e-10): number {
  const { count, mean, variance } = summarizeWeighted(sample)
  if (!mean) return 0
  // In this scale the surplus rises and is convex, so secants that start beyond the root close in on it from there.
  const surplusAt = (logGap: number) => logWealth(bettor, logGains(bettor, sample, mean * Math.exp(-logGap))) - goal
  let near = 4 / count + (4 * Math.sqrt((variance ?? 0) / count)) / mean
  let nearSurplus = surplusAt(near)
  while (nearSurplus < 0) {
    near *= 2
    if (near > FARTHEST) return 0
    nearSurplus = surplusAt(near)
  }
  let far = near * 1.05
  let farSurplus = surplusAt(far)
  while (nearSurplus > tolerance && farSurplus > nearSurplus) {
    const next = near - (nearSurplus * (far - near)) / (farSurplus - nearSurplus)
    far = near
    farSurplus = nearSurplus
    near = next
    nearSurplus = surplusAt(near)
  }
  return mean * Math.exp(-near)
}
