import { InterkitError } from '@interkit/stat-core'
import { type StateQuery, TRUNCATED } from '../contract/state.ts'
import { isJsonObject, type Json, type JsonObject, LIMITS } from '../contract/wire.ts'
import { describeMissing, locate } from './locate.ts'
import { parsePath } from './path.ts'
import { type IsSecret, REDACTED, redactText, secretKeys } from './redact.ts'
import { type Collection, viewOf } from './view.ts'

const CIRCULAR = '[circular]'
const PLACEHOLDER = /^\[(?:circular|\d+ bytes|opaque \S*|threw: .*)\]$/s

interface SnapshotOptions extends StateQuery {
  readonly isSecret?: IsSecret
  /** How many values to copy at most. */
  readonly values?: number
}

/** A collection whose copy is still to be filled. */
interface Pending {
  readonly source: unknown
  readonly view: Collection
  readonly copy: Json[] | JsonObject
  readonly depth: number
  readonly parent: Pending | undefined
}

/**
 * Copies any value, or the part at `path`, into bounded JSON without secrets. The path is followed first, so a narrow
 * read reaches what a whole one cuts. Throws `NOT_FOUND`, naming the nearest valid path.
 */
export function snapshot(root: unknown, options: SnapshotOptions = {}): Json {
  const { path, isSecret = secretKeys() } = options
  if (!path) return boundedCopy(root, isSecret, options)
  const steps = parsePath(path)
  const { value, depth } = locate(root, steps, isSecret)
  if (depth < steps.length) throw new InterkitError('NOT_FOUND', describeMissing(root, steps, isSecret))
  return boundedCopy(value, isSecret, options)
}

/** Whether something is left out anywhere in a snapshot. */
export function isTruncated(value: Json | undefined): boolean {
  if (Array.isArray(value)) return value.some(isTruncated)
  return isJsonObject(value) && (Object.hasOwn(value, TRUNCATED) || Object.values(value).some(isTruncated))
}

/** Breadth first, so that one huge branch cannot crowd out its small neighbours. */
function boundedCopy(root: unknown, isSecret: IsSecret, bounds: SnapshotOptions): Json {
  const { depth: maxDepth = LIMITS.snapshotDepth } = bounds
  let valuesLeft: number = bounds.values ?? LIMITS.snapshotValues
  let charactersLeft: number = LIMITS.snapshotCharacters
  const queue: Pending[] = []

  function copyText(text: string): Json {
    // Redacting a little past the cut catches a secret that straddles it.
    const shown = redactText(text.slice(0, LIMITS.stringLength + 512)).slice(0, LIMITS.stringLength)
    charactersLeft -= Math.min(text.length, LIMITS.stringLength)
    return text.length > LIMITS.stringLength ? { [TRUNCATED]: `${text.length} characters`, start: shown } : shown
  }

  function begin(source: unknown, parent?: Pending): Json {
    valuesLeft--
    for (let above = parent; above; above = above.parent) if (above.source === source) return CIRCULAR
    const view = viewOf(source, isSecret)
    if (view.kind === 'scalar') return typeof view.value === 'string' ? copyText(view.value) : view.value
    const copy = view.kind === 'list' ? [] : {}
    queue.push({ source, view, copy, depth: parent ? parent.depth + 1 : 0, parent })
    return copy
  }

  function fill(pending: Pending): void {
    const { view, copy, depth } = pending
    const room = depth < maxDepth ? Math.min(view.size, LIMITS.collectionEntries) : 0
    let taken = 0
    for (const key of view.keys()) {
      if (taken === room || valuesLeft <= 0 || charactersLeft <= 0) break
      taken++
      const child = view.child(key)
      if (Array.isArray(copy)) copy.push(begin(child, pending))
      else if (child === undefined) valuesLeft--
      else {
        const shown = redactText(String(key).slice(0, LIMITS.stringLength))
        // Keys that differ only in what was hidden or cut must stay separate entries.
        const name = Object.hasOwn(copy, shown) ? `${shown} #${taken}` : shown
        charactersLeft -= name.length
        setKey(copy, name, begin(child, pending))
      }
    }
    if (taken === view.size) return
    const left = `${view.size - taken}${taken > 0 ? ' more' : ''}`
    if (Array.isArray(copy)) copy.push({ [TRUNCATED]: `${left} items` })
    else copy[TRUNCATED] = `${left} keys`
  }

  const copy = begin(root)
  for (const pending of queue) fill(pending)
  return copy
}

/** Assigning to `__proto__` would change the copy's prototype and lose the value. */
function setKey(object: JsonObject, key: string, value: Json): void {
  if (key === '__proto__') Object.defineProperty(object, key, { value, enumerable: true })
  else object[key] = value
}

/** Whether a value of a snapshot only stands for something that it does not show. */
export function isPlaceholder(value: unknown): value is string {
  return value === REDACTED || (typeof value === 'string' && PLACEHOLDER.test(value))
}
