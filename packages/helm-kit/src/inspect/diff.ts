// microdiff matches a list's items by place, not by id, and jsondiffpatch takes seconds over a few thousand that have moved.

import type { DiffReply } from '../contract/diff.ts'
import { isJsonObject, type Json, type JsonObject, LIMITS } from '../contract/wire.ts'
import { formatPath, parsePath, type Step } from './path.ts'
import { isTruncated } from './snapshot.ts'

type Side = Json | undefined
type Id = string | number

interface Change {
  readonly path: string
  readonly before: Side
  readonly after: Side
}

const EVERYTHING: Step[][] = [[]]

/** What differs between two snapshots, by path. With `filter`, only at or below those paths. */
export function diff(before: Json, after: Json, filter: readonly string[] = []): DiffReply {
  const wanted = filter.length > 0 ? filter.map(parsePath) : EVERYTHING
  const found: Change[] = []
  for (const change of changes(before, after, [], wanted)) if (found.push(change) > LIMITS.changes) break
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

/** `wanted` holds what is left of each filter path below `steps`. */
function* changes(before: Side, after: Side, steps: Step[], wanted: Step[][]): Generator<Change> {
  if (before === after) return
  const pairs = pairChildren(before, after)
  if (!pairs) yield { path: formatPath(steps), before, after }
  for (const [step, from, to] of pairs ?? []) {
    if (from === to) continue
    const below = wanted.some((path) => path.length === 0)
      ? EVERYTHING
      : wanted.flatMap(([first, ...rest]) =>
          names(first, step, before, from) || names(first, step, after, to) ? [rest] : [],
        )
    if (below.length > 0) yield* changes(from, to, [...steps, step], below)
  }
}

/** Whether a filter's step means this child. It may go by position where the diff goes by id, or the reverse. */
function names(wanted: Step | undefined, step: Step, parent: Side, child: Side): boolean {
  if (typeof wanted === 'object') return isJsonObject(child) && child.id === wanted.id
  if (typeof step !== 'object') return String(wanted) === String(step)
  return child !== undefined && Array.isArray(parent) && parent[Number(wanted)] === child
}

function pairChildren(before: Side, after: Side): [Step, Side, Side][] | undefined {
  if (Array.isArray(before) && Array.isArray(after)) return pairById(before, after) ?? pairByPosition(before, after)
  if (!isJsonObject(before) || !isJsonObject(after)) return undefined
  const keys = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...keys].map((key) => [key, own(before, key), own(after, key)])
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
