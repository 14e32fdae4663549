import { readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, sep } from 'node:path'
import { type Environment, expandPath } from '../../journal/home.ts'
import type { Source } from '../../model/source.ts'
import { FINDERS } from '../../sources/finders.ts'
import { sourceOfFile } from '../../sources/index.ts'
import { InterkitError, isMissing } from '../../support/error.ts'
import { type Cursor, editionOf, stampOf, stampWithSidecar } from './cursor.ts'
import { type Unreadable, unreadable } from './unreadable.ts'

export interface FoundFile {
  path: string
  /** The name of the source that reads it. */
  source: string
  edition: number
  size: number
  /** Covers its sidecar too, so that one which arrives late makes the transcript due again. */
  stamp: number
  sidecar: string | null
}

export interface Discovery {
  files: FoundFile[]
  unreadable: Unreadable[]
}

/**
 * Where the agents that can be read keep their transcripts, by these variables, whether or not the folders exist.
 *
 * @example
 * const ledger = await openLedger({ database: 'ledger.db', transcripts: transcriptFolders(process.env) })
 */
export function transcriptFolders(env: Environment): string[] {
  return sourceFolders(env).flatMap(({ folders }) => folders)
}

/** Where one agent's transcripts are looked for. */
export interface SourceFolders {
  source: string
  folders: string[]
  /** The agent's own variable that moves them. */
  variable: string | null
}

/**
 * The folders of `transcriptFolders`, by agent.
 *
 * @example
 * const [{ source, folders }] = sourceFolders(process.env)
 */
export function sourceFolders(env: Environment): SourceFolders[] {
  return Object.entries(FINDERS).map(([source, finder]) => ({
    source,
    folders: finder.folders(env, (folder) => expandPath(folder, env)),
    variable: finder.variable ?? null,
  }))
}

/** Lists the transcripts below some folders, at any depth and through links, visiting each folder once. A root may be a file. */
export function discover(roots: readonly string[], only?: readonly string[]): Discovery {
  const found: Discovery = { files: [], unreadable: [] }
  const visited = new Set<string>()

  function walk(folder: string, folderName: string, realFolder: string, isWanted?: IsWanted): void {
    if (visited.has(realFolder) || only?.some((wanted) => `${wanted}${sep}`.startsWith(folder + sep)) === false) return
    visited.add(realFolder)
    const entries = readdirSync(folder, { withFileTypes: true })
    const names = new Set(entries.map(({ name }) => name))

    for (const entry of entries) {
      const path = folder + sep + entry.name
      if (isWanted?.(path) === false) continue
      try {
        if (entry.isDirectory()) walk(path, entry.name, realFolder + sep + entry.name, isWanted)
        else if (entry.isSymbolicLink() && isFolder(path)) walk(path, entry.name, realpathSync.native(path), isWanted)
        else if (only?.includes(folder) ?? true) {
          const source = sourceOfFile(folderName, entry.name, folder)
          if (source !== undefined) found.files.push(describe(source, folder, entry.name, names))
        }
      } catch (cause) {
        // A plain file may be cleaned up at any moment. A link to nothing is worth a word.
        if (entry.isSymbolicLink() || !isMissing(cause)) found.unreadable.push(unreadable(path, cause))
      }
    }
  }

  for (const root of roots) {
    try {
      const source = sourceOfFile(basename(dirname(root)), basename(root), dirname(root))
      if (source === undefined || isFolder(root))
        walk(root, basename(root), realpathSync.native(root), limitsWithin(root))
      else if (!found.files.some(({ path }) => path === root))
        found.files.push(describe(source, dirname(root), basename(root)))
    } catch (cause) {
      if (!isMissing(cause)) found.unreadable.push(unreadable(root, cause))
    }
  }
  return found
}

type IsWanted = (path: string) => boolean

function limitsWithin(root: string): IsWanted | undefined {
  const [isWanted] = Object.values(FINDERS).flatMap((finder) => finder.searchWithin?.(root) ?? [])
  return isWanted && ((path) => isWanted(path.slice(root.length + 1).split(sep)))
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true
}

function describe(source: Source, folder: string, name: string, names?: ReadonlySet<string>): FoundFile {
  const path = folder + sep + name
  const stats = statSync(path)
  if (!stats.isFile()) throw new InterkitError('INVALID_INPUT', 'not a regular file')
  const file = {
    path,
    source: source.name,
    edition: editionOf(source),
    size: stats.size,
    stamp: stampOf(stats),
    sidecar: null,
  }
  const sidecar = source.sidecarOf?.(path)
  // For one in the same folder, the listing spares a look at the disk.
  if (!sidecar || (sidecar.startsWith(folder + sep) && names?.has(sidecar.slice(folder.length + 1)) === false))
    return file
  const sidecarStats = statSync(sidecar, { throwIfNoEntry: false })
  return sidecarStats?.isFile() ? { ...file, sidecar, stamp: stampWithSidecar(file.stamp, sidecarStats) } : file
}

/** A file to read, and how far it was read before. */
export interface ScanJob extends FoundFile {
  cursor: Cursor | null
  /** Where the files that it refers to may be sought. */
  roots: readonly string[]
}

export function unreadBytes({ size, cursor }: ScanJob): number {
  return cursor !== null && cursor.readTo <= size ? size - cursor.readTo : size
}
