import * as v from 'valibot'
import { isWindows, tidyPath } from './paths.ts'

/** Names for projects, each with its folders. A folder stands for all below it, and `*` for any part of one folder's name. */
export type ProjectNames = Readonly<Record<string, string | readonly string[]>>

export function projectNamesSchema() {
  const name = v.pipe(v.string(), v.regex(/^[^\\/]+$/, 'must be a name without slashes'))
  const isWhole = (path: string) => path.startsWith('/') || isWindows(path)
  const path = v.pipe(v.string(), v.check(isWhole, "must be a folder's whole path"))
  return v.optional(
    v.record(
      name,
      v.lazy((paths) => (Array.isArray(paths) ? v.array(path) : path)),
    ),
  )
}

/** Gives the name whose longest path covers any of some folders. */
export function namer(names: ProjectNames): (...folders: string[]) => string | undefined {
  const rules = Object.entries(names)
    .flatMap(([name, paths]) => [paths].flat().map((path) => ({ name: name.normalize('NFC'), path: tidyPath(path) })))
    .sort((a, b) => b.path.length - a.path.length)
    .map(({ name, path }) => {
      const pattern = path.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replace(/\*+/g, '[^/]*')
      return { name, covers: new RegExp(`^${pattern}(?:/|$)`, isWindows(path) ? 'i' : '') }
    })
  return (...folders) => rules.find(({ covers }) => folders.some((folder) => covers.test(folder)))?.name
}
