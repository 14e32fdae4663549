export interface Random {
  /** A whole number from `min` to `max`. */
  between(min: number, max: number): number
  chance(probability: number): boolean
  pick<TItems extends readonly [unknown, ...unknown[]]>(items: TItems): TItems[number]
  hex(length: number): string
}

/** Whole-number arithmetic only, so that every machine draws the same. */
export function seededRandom(seed: number): Random {
  let state = seed
  function next(): number {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  const between = (min: number, max: number) => min + Math.floor(next() * (max - min + 1))
  return {
    between,
    chance: (probability) => next() < probability,
    pick: (items) => items[between(0, items.length - 1)] ?? items[0],
    hex: (length) => Array.from({ length }, () => between(0, 15).toString(16)).join(''),
  }
}
