const COMPARED_CHARACTERS = 40
const COMPARED_NAMES = 2000

/** The candidate that takes the fewest edits to reach, if it takes no more than `mostEdits`. */
export function nearestName(
  name: string,
  candidates: readonly string[],
  mostEdits = Number.POSITIVE_INFINITY,
): string | undefined {
  let best: { candidate: string; distance: number } | undefined
  for (const candidate of candidates.slice(0, COMPARED_NAMES)) {
    const distance = editDistance(comparable(name), comparable(candidate))
    if (distance <= mostEdits && (!best || distance < best.distance)) best = { candidate, distance }
  }
  return best?.candidate
}

function comparable(name: string): string {
  return name.slice(0, COMPARED_CHARACTERS).toLowerCase()
}

/** Insertions and deletions only, so that two swapped letters cost less than two unrelated ones. */
function editDistance(from: string, to: string): number {
  const row = Array.from({ length: to.length + 1 }, (_, column) => column)
  for (let line = 0; line < from.length; line++) {
    let diagonal = line
    let left = line + 1
    for (let column = 1; column <= to.length; column++) {
      const above = row[column] as number
      left = from[line] === to[column - 1] ? diagonal : Math.min(above, left) + 1
      row[column] = left
      diagonal = above
    }
  }
  return row[to.length] as number
}
