import { InterkitError } from '@interkit/stat-core'
import { nearestName } from '@interkit/stat-core/internal'

/** A sentence to follow "there is no such name". */
export function suggestName(name: string, candidates: readonly string[]): string {
  const nearest = nearestName(name, candidates)
  return nearest === undefined ? 'The app declares none.' : `The nearest is ${nearest}.`
}

/** As `There is no control ad. The nearest is add.` */
export function noSuch(noun: string, name: string, candidates: Iterable<string>): InterkitError {
  return new InterkitError('NOT_FOUND', `There is no ${noun} ${name}. ${suggestName(name, [...candidates])}`)
}
