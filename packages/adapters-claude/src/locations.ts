import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, join, resolve } from 'node:path'

export type Environment = Readonly<Record<string, string | undefined>>

/** Where interkit reads and writes. */
export interface Locations {
  home: string
  database: string
  config: string
  /** Claude Code's `projects` folders, whether or not they exist. */
  transcripts: string[]
}

export function locate(env: Environment): Locations {
  const userHome = env.HOME || homedir()
  // A quoted value, or one after a comma, reaches us with its tilde unexpanded.
  const expand = (path: string) => resolve(path.replace(/^~(?=$|[\\/])/, () => userHome))

  const home = expand(env.INTERKIT_HOME?.trim() || '~/.interkit')
  const named = (env.CLAUDE_CONFIG_DIR ?? '')
    .split(',')
    .map((folder) => folder.trim())
    .filter(Boolean)
  const configFolders = (named.length > 0 ? named : ['~/.claude', '~/.config/claude']).map(expand)
  return {
    home,
    database: join(home, 'ledger.db'),
    config: join(home, 'config.json'),
    transcripts: [...new Set(configFolders.map(projectsFolder))],
  }
}

function projectsFolder(configFolder: string): string {
  const inside = join(configFolder, 'projects')
  return basename(configFolder) === 'projects' && !existsSync(inside) ? configFolder : inside
}
