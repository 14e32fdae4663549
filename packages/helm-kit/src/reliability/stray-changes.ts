import type { DiffReply } from '../contract/diff.ts'
import { isJsonObject, type Json } from '../contract/json.ts'
import { diff } from '../inspect/diff.ts'
import { formatPath, isWithin, parsePath, type Step } from '../inspect/path.ts'

/** What changed outside the `allowed` paths. With `truncated`, something out there is too large to tell. */
export function strayChanges(
  before: Json,
  after: Json,
  allowed: readonly string[],
): Pick<DiffReply, 'deltas' | 'truncated'> {
  const paths = allowed.map(parsePath)
  // Leaving them out first keeps a huge log that is allowed to grow from hiding the rest.
  const { deltas, truncated } = diff(paths.reduce(without, before), paths.reduce(without, after))
  const isAllowed = (changed: string) => paths.some((path) => isWithin(changed, formatPath(path)))
  return { deltas: Object.fromEntries(Object.entries(deltas).filter(([path]) => !isAllowed(path))), truncated }
}

function without(value: Json, [key, ...rest]: Step[]): Json {
  if (typeof key !== 'string' || !isJsonObject(value) || !Object.hasOwn(value, key)) return value
  const { [key]: child = null, ...others } = value
  return rest.length === 0 ? others : { ...value, [key]: without(child, rest) }
}
