export function getOrAdd<TKey, TValue>(map: Map<TKey, TValue>, key: TKey, create: () => TValue): TValue {
  let value = map.get(key)
  if (value === undefined) {
    value = create()
    map.set(key, value)
  }
  return value
}

export function groupBy<TItem, TKey>(items: Iterable<TItem>, keyOf: (item: TItem) => TKey): Map<TKey, TItem[]> {
  const groups = new Map<TKey, TItem[]>()
  for (const item of items) getOrAdd(groups, keyOf(item), () => []).push(item)
  return groups
}

export function sumOf<TItem>(items: Iterable<TItem>, amountOf: (item: TItem) => number): number {
  let sum = 0
  for (const item of items) sum += amountOf(item)
  return sum
}

/** Orders text by code unit, the same on every machine, with `null` last. */
export function compareText(a: string | null, b: string | null): number {
  if (a === b) return 0
  if (a === null) return 1
  return b === null || a < b ? -1 : 1
}

/** The first of two texts in that order: a choice that does not depend on which came first. */
export function leastText(a: string | null, b: string | null): string | null {
  return compareText(a, b) <= 0 ? a : b
}
