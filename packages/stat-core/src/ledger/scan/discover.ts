import { readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, sep } from 'node:path'
import { InterkitError } from '../../error.ts'
import { isMissing } from '../../support/error-code.ts'
import { isTranscript, metaPathOf } from '../../transcript/file-role.ts'
import { stampOf } from './cursor.ts'
import { type Unreadable, unreadable } from './unreadable.ts'

export interface FoundFile {
  path: string
  size: number
  /** Covers its meta file too, so that one which arrives late makes the transcript due again. */
  stamp: number
  hasMeta: boolean
}

export interface Discovery {
  files: FoundFile[]
  unreadable: Unreadable[]
}

/** Lists the transcripts below some folders, at any depth and through links, visiting each folder once. */
export function discover(roots: readonly string[]): Discovery {
  const found: Discovery = { files: [], unreadable: [] }
  const visited = new Set<string>()

  function walk(folder: string, folderName: string, realFolder: string): void {
    if (visited.has(realFolder)) return
    visited.add(realFolder)
    const entries = readdirSync(folder, { withFileTypes: true })
    const metaNames = new Set<string>()
    for (const { name } of entries) if (name.endsWith('.meta.json')) metaNames.add(name)

    for (const entry of entries) {
      const path = folder + sep + entry.name
      try {
        if (entry.isDirectory()) walk(path, entry.name, realFolder + sep + entry.name)
        else if (entry.isSymbolicLink() && isFolder(path)) walk(path, entry.name, realpathSync.native(path))
        else if (isTranscript(folderName, entry.name)) found.files.push(describe(folder, entry.name, metaNames))
      } catch (cause) {
        // A plain file may be cleaned up at any moment. A link to nothing is worth a word.
        if (entry.isSymbolicLink() || !isMissing(cause)) found.unreadable.push(unreadable(path, cause))
      }
    }
  }

  for (const root of roots) {
    try {
      walk(root, basename(root), realpathSync.native(root))
    } catch (cause) {
      if (!isMissing(cause)) found.unreadable.push(unreadable(root, cause))
    }
  }
  return found
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true
}

function describe(folder: string, name: string, metaNames: ReadonlySet<string>): FoundFile {
  const path = folder + sep + name
  const stats = statSync(path)
  if (!stats.isFile()) throw new InterkitError('INVALID_INPUT', 'not a regular file')
  const metaName = metaNames.size === 0 ? null : metaPathOf(name)
  const meta =
    metaName !== null && metaNames.has(metaName)
      ? statSync(folder + sep + metaName, { throwIfNoEntry: false })
      : undefined
  const hasMeta = meta?.isFile() === true
  return { path, size: stats.size, stamp: hasMeta ? stampOf(meta, stampOf(stats)) : stampOf(stats), hasMeta }
}
