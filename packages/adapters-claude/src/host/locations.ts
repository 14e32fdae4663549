import { existsSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expandPath } from '@interkit/stat-core/internal/files'
import { type Environment, interkitHome, journalFolder } from '@interkit/stat-core/journal'

export type { Environment }

/** Where interkit reads and writes. */
export interface Locations {
  home: string
  database: string
  journal: string
  config: string
  /** What hooks remember. It holds nothing that cannot be lost. */
  state: string
  /** Claude Code's `projects` folders, whether or not they exist. */
  transcripts: string[]
}

/** Where the environment says that things are. It reads no config. */
export function locate(env: Environment): Locations {
  const home = interkitHome(env)
  const named = (env.CLAUDE_CONFIG_DIR ?? '')
    .split(',')
    .map((folder) => folder.trim())
    .filter(Boolean)
  const configFolders = (named.length > 0 ? named : ['~/.claude', '~/.config/claude']).map((folder) =>
    expandPath(folder, env),
  )
  return {
    home,
    database: join(home, 'ledger.db'),
    journal: journalFolder(home),
    state: join(home, 'state'),
    config: join(home, 'config.json'),
    transcripts: [...new Set(configFolders.map(projectsFolder))],
  }
}

function projectsFolder(configFolder: string): string {
  const inside = join(configFolder, 'projects')
  return basename(configFolder) === 'projects' && !existsSync(inside) ? configFolder : inside
}
