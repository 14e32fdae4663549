import { compareText, groupBy } from '../support/collections.ts'

export function round(value: number, decimals: number): number {
  return Math.round(value * 10 ** decimals) / 10 ** decimals
}

/** 0 if there is nothing to divide by, as in interstat. */
export function ratio(part: number, whole: number, decimals: number): number {
  return whole === 0 ? 0 : round(part / whole, decimals)
}

export function countDistinct<TItem>(items: readonly TItem[], keyOf: (item: TItem) => unknown): number {
  return new Set(items.map(keyOf)).size
}

/** One row for each distinct set of labels, which come first in it. Rows are in the order of their labels. */
export function tabulate<TItem, TLabels extends object, TFigures>(
  items: readonly TItem[],
  labelsOf: (item: TItem) => TLabels,
  figuresOf: (group: TItem[]) => TFigures,
): (TLabels & TFigures)[] {
  return [...groupBy(items, (item) => Object.values(labelsOf(item)).join('\0'))]
    .sort(([a], [b]) => compareText(a, b))
    .map(([, group]) => ({ ...labelsOf(group[0] as TItem), ...figuresOf(group) }))
}
