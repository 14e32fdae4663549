/** More than anyone will collect. */
const MOST = 2 ** 30

/** The smallest count that is enough, where every larger one is too. `null` if none within reach is. */
export function smallestCount(isEnough: (count: number) => boolean): number | null {
  if (!isEnough(MOST)) return null
  let tooFew = 0
  let enough = MOST
  while (enough - tooFew > 1) {
    const middle = (tooFew + enough) >>> 1
    if (isEnough(middle)) enough = middle
    else tooFew = middle
  }
  return enough
}
