import { basename, isAbsolute, join } from 'node:path'
import type { Finder } from '../../model/source.ts'

export const opencodeFinder: Finder = {
  variable: 'XDG_DATA_HOME',
  folders(env, expand) {
    const usual = join(expand(env.XDG_DATA_HOME?.trim() || '~/.local/share'), 'opencode')
    const database = env.OPENCODE_DB?.trim() ?? ''
    return isAbsolute(database) ? [usual, database] : [usual]
  },
  // The folder also holds whole checkouts.
  searchWithin: (folder) => (basename(folder) === 'opencode' ? isOnWayToSessions : null),
  async *unpack(path, bookmark) {
    if (path.endsWith('.db')) yield* (await import('./database.ts')).linesOfDatabase(path, bookmark)
    else yield* (await import('./storage.ts')).linesOfSessionFile(path)
  },
}

function isOnWayToSessions([first = '', second = 'session']: readonly string[]): boolean {
  return first.endsWith('.db') || (first === 'storage' && second === 'session')
}
