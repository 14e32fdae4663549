/**
 * Which parts of a JSON value to read. An array takes the shape of its items.
 * A string is decoded (`keep`), only measured, or replaced by an empty one.
 */
export interface Shape {
  readonly text: 'keep' | 'measure' | 'ignore'
  readonly members: Readonly<Record<string, Shape>>
}

const KEEP: Shape = { text: 'keep', members: {} }

export function object(members: Shape['members'], text: Shape['text'] = 'ignore'): Shape {
  return { text, members }
}

export function keep(...names: string[]): Shape['members'] {
  return Object.fromEntries(names.map((name) => [name, KEEP]))
}
