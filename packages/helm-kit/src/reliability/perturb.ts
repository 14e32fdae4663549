import { createHash } from 'node:crypto'
import type { Check } from '../contract/smoke.ts'

/** The ways in which a trial can differ from the plain suite. */
export const PERTURBATIONS = ['input', 'timing', 'order'] as const

/** One of `PERTURBATIONS`. */
export type Perturbation = (typeof PERTURBATIONS)[number]

export interface PlannedCheck {
  check: Check
  pauseMs: number
}

const MAX_PAUSE_MS = 100

/** One trial's checks. The same seed gives the same plan, and each kind of perturbation ignores the others. */
export function planTrial(checks: readonly Check[], kinds: readonly Perturbation[], seed: number): PlannedCheck[] {
  const ordered = kinds.includes('order') ? reorder(checks, seededRandom(seed, 'order')) : checks
  return ordered.map((check) => ({
    check: kinds.includes('input') ? vary(check, seededRandom(seed, 'input', check.name)) : check,
    pauseMs: kinds.includes('timing') ? seededRandom(seed, 'timing', check.name).below(MAX_PAUSE_MS + 1) : 0,
  }))
}

function vary(check: Check, random: Random): Check {
  const { variants = [], params } = check
  const input = [params?.input, ...variants][random.below(variants.length + 1)]
  return variants.length === 0 ? check : { ...check, params: { ...params, input } }
}

/** A check that depends on order keeps its place, and so does the one before it. The rest move between those. */
function reorder(checks: readonly Check[], random: Random): Check[] {
  const stretches: Check[][] = [[]]
  for (const [index, check] of checks.entries()) {
    if (check.depends_on_order || checks[index + 1]?.depends_on_order) stretches.push([check], [])
    else stretches.at(-1)?.push(check)
  }
  return stretches.flatMap((stretch) => random.shuffled(stretch))
}

/** Choices that the same seed always makes again. */
interface Random {
  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number
  shuffled<T>(items: readonly T[]): T[]
}

/** Each `stream` of a seed is independent, so drawing more from one never changes another. */
function seededRandom(seed: number, ...stream: (string | number)[]): Random {
  let draws = 0
  function below(limit: number): number {
    const digest = createHash('sha256')
      .update(JSON.stringify([seed, stream, draws++]))
      .digest()
    return Math.floor((digest.readUIntBE(0, 6) / 2 ** 48) * limit)
  }
  return {
    below,
    shuffled(items) {
      const left = [...items]
      return items.flatMap(() => left.splice(below(left.length), 1))
    },
  }
}
