/** What came of running one task several times. */
export interface Trials {
  passes: number
  trials: number
}

/**
 * pass^k: the chance that `k` tries of a task all pass, estimated without bias. `null` with fewer than `k` trials.
 *
 * @example
 * passAllK({ passes: 3, trials: 4 }, 2) // 0.5
 */
export function passAllK({ passes, trials }: Trials, k: number): number | null {
  if (k > trials) return null
  let chance = 1
  for (let drawn = 0; drawn < k; drawn++) chance *= Math.max(0, passes - drawn) / (trials - drawn)
  return chance
}

/**
 * pass@k: the chance that at least one of `k` tries of a task passes. `null` with fewer than `k` trials.
 *
 * @example
 * passAtK({ passes: 1, trials: 4 }, 2) // 0.5
 */
export function passAtK({ passes, trials }: Trials, k: number): number | null {
  const allFail = passAllK({ passes: trials - passes, trials }, k)
  return allFail === null ? null : 1 - allFail
}
