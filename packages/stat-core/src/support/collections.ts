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
