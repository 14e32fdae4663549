import { createHash } from 'node:crypto'

/** Choices that the same seed always makes again. */
export interface Random {
  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number
  shuffled<T>(items: readonly T[]): T[]
}

/** Each `stream` of a seed is independent, so drawing more from one never changes another. */
export function seededRandom(seed: number, ...stream: (string | number)[]): Random {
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
