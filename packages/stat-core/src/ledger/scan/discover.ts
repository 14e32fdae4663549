import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, sep } from 'node:path'
import { isTranscript, metaPathOf } from '../../transcript/file-role.ts'
import { stampOf } from './cursor.ts'
import { isMissing, type Unreadable, unreadable } from './unreadable.ts'

export interface FoundFile {
  path: string
  size: number
  /** Covers its meta file too, so that one which arrives late makes the transcript due again. */
  stamp: string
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

  function attempt(path: string, action: () => void, mayBeMissing: boolean): void {
    try {
      action()
    } catch (cause) {
      if (!(mayBeMissing && isMissing(cause))) found.unreadable.push(unreadable(path, cause))
    }
  }

  function walk(folder: string, realFolder: string): void {
    if (visited.has(realFolder)) return
    visited.add(realFolder)
    const entries = readdirSync(folder, { withFileTypes: true })
    const names = new Set(entries.map(({ name }) => name))
    for (const entry of entries) {
      const path = folder + sep + entry.name
      // A plain file may be cleaned up at any moment. A link to nothing is worth a word.
      attempt(path, () => visit(entry, path, folder, realFolder, names), !entry.isSymbolicLink())
    }
  }

  function visit(entry: Dirent, path: string, folder: string, realFolder: string, names: Set<string>): void {
    if (entry.isDirectory()) {
      walk(path, realFolder + sep + entry.name)
    } else if (entry.isSymbolicLink() && statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      walk(path, realpathSync.native(path))
    } else if (isTranscript(basename(folder), entry.name)) {
      const stats = statSync(path)
      if (!stats.isFile()) throw new Error('not a regular file')
      const metaName = metaPathOf(entry.name)
      const meta =
        metaName !== null && names.has(metaName) && statSync(folder + sep + metaName, { throwIfNoEntry: false })
      const hasMeta = meta !== false && meta?.isFile() === true
      const stamp = hasMeta ? `${stampOf(stats)} ${stampOf(meta)}` : stampOf(stats)
      found.files.push({ path, size: stats.size, stamp, hasMeta })
    }
  }

  for (const root of roots) attempt(root, () => walk(root, realpathSync.native(root)), true)
  return found
}
