import type { DiffReply } from '../contract/diff.ts'
import { isJsonObject, type Json, type JsonObject } from '../contract/json.ts'
import { LIMITS } from '../contract/limits.ts'
import { formatPath, isWithin, parsePath, type Step } from './path.ts'
import { isTruncated } from './snapshot.ts'

type Side = Json | undefined
type Id = string | number

interface Change {
  readonly path: string
  readonly before: Side
  readonly after: Side
}

/** What differs between two snapshots, by path. With `filter`, only at or below those paths. */
export function diff(before: Json, after: Json, filter: readonly string[] = []): DiffReply {
  const wanted = filter.map((path) => formatPath(parsePath(path)))
  const found: Change[] = []
  for (const change of changes(before, after, [])) {
    const isWanted = wanted.some((path) => isWithin(change.path, path) || isWithin(path, change.path))
    if ((isWanted || wanted.length === 0) && found.push(change) > LIMITS.changes) break
  }
  const listed = found.slice(0, LIMITS.changes)
  const side = (name: 'before' | 'after'): JsonObject =>
    Object.fromEntries(listed.flatMap(({ path, [name]: value }) => (value === undefined ? [] : [[path, value]])))
  return {
    before: side('before'),
    after: side('after'),
    deltas: Object.fromEntries(listed.map((change) => [change.path, describe(change)])),
    ...((found.length > listed.length || isTruncated(before) || isTruncated(after)) && { truncated: true }),
  }
}

function* changes(before: Side, after: Side, steps: Step[]): Generator<Change> {
  if (before === after) return
  if (Array.isArray(before) && Array.isArray(after)) {
    for (const [step, from, to] of pairById(before, after) ?? pairByPosition(before, after))
      if (from !== to) yield* changes(from, to, [...steps, step])
  } else if (isJsonObject(before) && isJsonObject(after)) {
    for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
      const [from, to] = [own(before, key), own(after, key)]
      if (from !== to) yield* changes(from, to, [...steps, key])
    }
  } else yield { path: formatPath(steps), before, after }
}

function pairByPosition(before: Json[], after: Json[]): [Step, Side, Side][] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [
    index,
    before[index],
    after[index],
  ])
}

/** Makes one insertion one change. Not for a list that was reordered, where matching by id would hide the move. */
function pairById(before: Json[], after: Json[]): [Step, Side, Side][] | undefined {
  const [from, to] = [byId(before), byId(after)]
  if (!from || !to) return undefined
  const kept = [...from.keys()].filter((id) => to.has(id))
  if ([...to.keys()].filter((id) => from.has(id)).some((id, index) => id !== kept[index])) return undefined
  return [...new Set([...from.keys(), ...to.keys()])].map((id) => [{ id }, from.get(id), to.get(id)])
}

function byId(items: Json[]): Map<Id, Json> | undefined {
  const found = new Map<Id, Json>()
  for (const item of items) {
    const id = isJsonObject(item) ? item.id : undefined
    if ((typeof id !== 'string' && typeof id !== 'number') || found.has(id)) return undefined
    found.set(id, item)
  }
  return found
}

function own(object: JsonObject, key: string): Side {
  return Object.hasOwn(object, key) ? object[key] : undefined
}

function describe({ before, after }: Change): string {
  if (before === undefined) return 'added'
  if (after === undefined) return 'removed'
  if (typeof before !== 'number' || typeof after !== 'number') return `${abbreviate(before)} → ${abbreviate(after)}`
  const sign = after > before ? '+' : '-'
  const size = Math.abs(after - before)
  const amount = `${sign}${Number.isInteger(size) ? size : Number(size.toPrecision(12))}`
  return before === 0 ? amount : `${amount} (${sign}${((100 * size) / Math.abs(before)).toFixed(1)}%)`
}

/** A value as JSON, cut to fit in a line. */
export function abbreviate(value: Json): string {
  const text = JSON.stringify(value)
  return text.length > 60 ? `${text.slice(0, 59)}…` : text
}
