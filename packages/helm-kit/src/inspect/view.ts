import { LIMITS } from '../contract/wire.ts'
import { describeThrown, type IsSecret, REDACTED, redactText } from './redact.ts'

type Key = string | number

/** One level of a live value, as JSON would see it. Children are read only on demand, and never secret ones. */
export type View = { readonly kind: 'scalar'; readonly value: null | boolean | number | string } | Collection

export interface Collection {
  readonly kind: 'list' | 'object'
  readonly size: number
  keys(): Iterable<Key>
  /** Undefined for what JSON leaves out, such as a function. */
  child(key: Key): unknown
}

export function viewOf(value: unknown, isSecret: IsSecret): View {
  try {
    const json = hasToJson(value) && !ArrayBuffer.isView(value) ? value.toJSON() : value
    return typeof json === 'object' && json !== null ? viewOfObject(json, isSecret) : scalar(json)
  } catch (thrown) {
    return scalar(unreadable(thrown))
  }
}

function viewOfObject(value: object, isSecret: IsSecret): View {
  const collection = (
    kind: Collection['kind'],
    size: number,
    keys: () => Iterable<Key>,
    read: (key: Key) => unknown,
  ) => ({
    kind,
    size,
    keys,
    child(key: Key) {
      try {
        const child = read(key)
        if (child === undefined || typeof child === 'function' || typeof child === 'symbol') return undefined
        return kind === 'object' && isSecret(String(key), child) ? REDACTED : child
      } catch (thrown) {
        return unreadable(thrown)
      }
    },
  })

  if (Array.isArray(value) || isNumberArray(value))
    return collection(
      'list',
      value.length,
      () => value.keys(),
      (index) => value[Number(index)],
    )
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return scalar(`[${value.byteLength} bytes]`)
  if (value instanceof RegExp) return scalar(value)
  if (value instanceof Error) return scalar(`${value.name}: ${describeThrown(value)}`)
  if (value instanceof Set) {
    const items = head(value)
    return collection(
      'list',
      value.size,
      () => items.keys(),
      (index) => items[Number(index)],
    )
  }
  if (value instanceof Map) {
    const entries = new Map(
      head(value).map(([key, item], index) => [typeof key === 'object' ? `#${index}` : String(key), item]),
    )
    return collection(
      'object',
      value.size,
      () => entries.keys(),
      (key) => entries.get(String(key)) ?? value.get(key),
    )
  }
  const keys = Object.keys(value)
  // A promise, or an instance with only private fields, is not empty.
  const kind = keys.length === 0 ? Object.getPrototypeOf(value)?.constructor?.name : undefined
  if (kind !== undefined && kind !== 'Object') return scalar(`[opaque ${kind}]`)
  const isShown = (key: Key) => Object.prototype.propertyIsEnumerable.call(value, key)
  return collection(
    'object',
    keys.length,
    () => keys,
    (key) => (isShown(key) ? Reflect.get(value, key) : undefined),
  )
}

function scalar(value: unknown): View {
  if (value === undefined || value === null || typeof value === 'function') return { kind: 'scalar', value: null }
  if (typeof value === 'boolean' || Number.isFinite(value)) return { kind: 'scalar', value: value as boolean | number }
  if (typeof value === 'bigint' && Number.isSafeInteger(Number(value))) return { kind: 'scalar', value: Number(value) }
  // NaN and Infinity become words, because JSON's null would hide the bug that made them.
  return { kind: 'scalar', value: String(value) }
}

function head<TItem>(items: Iterable<TItem>): TItem[] {
  const taken: TItem[] = []
  for (const item of items) if (taken.push(item) === LIMITS.collectionEntries) break
  return taken
}

/** Bytes stay out, because they may spell a secret. */
function isNumberArray(value: object): value is Float64Array {
  return ArrayBuffer.isView(value) && 'length' in value && !(value instanceof Uint8Array)
}

function hasToJson(value: unknown): value is { toJSON(): unknown } {
  return typeof value === 'object' && value !== null && 'toJSON' in value && typeof value.toJSON === 'function'
}

function unreadable(thrown: unknown): string {
  return `[threw: ${describeThrown(thrown)}]`
}

/** The keys of a collection that may be named in a message. */
export function shownKeys(view: Collection): string[] {
  return head(view.keys()).map((key) => redactText(String(key)))
}
