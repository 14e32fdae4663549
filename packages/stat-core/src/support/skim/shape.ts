import * as layout from '../../../assembly/layout.ts'

/** Which parts of a JSON value to find. An array takes the shape of its items. */
export interface Shape<TKey extends string = string> {
  /** How to treat a string here: one of the layout's `TEXT_` values. */
  readonly text: number
  readonly members: readonly (readonly [key: TKey, shape: Shape])[]
  /** From the first member's cell to each member's. */
  readonly at: Readonly<Record<TKey, number>>
}

export function object<TKey extends string>(members: Record<TKey, Shape>): Shape<TKey> {
  const entries = Object.entries(members) as [TKey, Shape][]
  const at = Object.fromEntries(entries.map(([key], index) => [key, index * layout.CELL_WORDS]))
  return { text: layout.TEXT_LEAVE, members: entries, at: at as Record<TKey, number> }
}

/** A number, a flag, or a string that is seldom or never decoded. */
export const VALUE: Shape = { text: layout.TEXT_LEAVE, members: [], at: {} }

/** A string that is decoded. */
export const TEXT: Shape = { text: layout.TEXT_COPY, members: [], at: {} }

export const TIME: Shape = { text: layout.TEXT_TIME, members: [], at: {} }
