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
