import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { readTextFile } from '@interkit/stat-core/internal/files'
import { type Announcement, parseAnnouncement } from './announcement.ts'

/** An app that a project announces. */
export interface DiscoveredApp extends Announcement {
  /** The CLAUDE.md that announces it. */
  file: string
}

/** A developer's own file comes first, so that it can move the port. */
const FILE_NAMES = ['claude.local.md', 'claude.md']

/**
 * Finds the `## Diagnostic Server` section of the nearest CLAUDE.md, from `folder` up to its repository's root.
 * It only reads files, and throws if the section names another machine.
 *
 * @example
 * discoverApp() // { url: 'http://127.0.0.1:9876', patterns: ['health'], file: '/code/shop/CLAUDE.md' }
 */
export function discoverApp(folder: string = process.cwd()): DiscoveredApp | null {
  const here = resolve(folder)
  for (const file of [...instructionFiles(here), ...instructionFiles(join(here, '.claude'))]) {
    const announcement = parseAnnouncement(readTextFile(file), file)
    if (announcement !== null) return { ...announcement, file }
  }
  const isTop = dirname(here) === here || namesIn(here).includes('.git')
  return isTop ? null : discoverApp(dirname(here))
}

function instructionFiles(folder: string): string[] {
  const names = namesIn(folder)
  return FILE_NAMES.flatMap((wanted) => names.filter((name) => name.toLowerCase() === wanted)).map((name) =>
    join(folder, name),
  )
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort()
  } catch {
    // A folder that is missing or closed to this user announces nothing.
    return []
  }
}
