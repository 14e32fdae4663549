import type { Relatives } from '../../model/source.ts'
import { FINDERS } from '../../sources/finders.ts'
import { sourceNamed } from '../../sources/index.ts'
import { discover, type ScanJob } from './discover.ts'

/** Finds a source's files by their ids, below the roots alone. Few files ask, so the listing waits for the first. */
export async function relativesOf({ source, roots }: ScanJob): Promise<Relatives> {
  const open = await FINDERS[source]?.opener?.()
  if (open === undefined) return () => null
  const { idOf } = sourceNamed(source)
  let paths: Map<string | null | undefined, string> | undefined
  return (id) => {
    paths ??= new Map(discover(roots).files.map(({ path }) => [idOf?.(path), path]))
    const path = paths.get(id)
    return path === undefined ? null : asFarAsReadable(open(path))
  }
}

/** A damaged file is reported when its own turn comes, and must not keep its relatives from being read. */
function* asFarAsReadable(lines: Iterable<string>): Iterable<string> {
  try {
    yield* lines
  } catch {}
}
