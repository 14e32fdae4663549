import { join, resolve } from 'node:path'
import { expandPath } from '@interkit/stat-core/internal/files'
import { projectsFolders } from '@interkit/stat-core/internal/sources'
import { type Environment, interkitHome, journalFolder } from '@interkit/stat-core/journal'

export type { Environment }

/** The caller's variables and working folder. Nothing that is given one reads the process's. */
export interface Place {
  env: Environment
  cwd?: string
}

/** A path that the caller gave, as this process finds it. */
export function pathFrom({ cwd }: Place, path = '.'): string {
  return cwd === undefined ? path : resolve(cwd, path)
}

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
  return {
    home,
    database: join(home, 'ledger.db'),
    journal: journalFolder(home),
    state: join(home, 'state'),
    config: join(home, 'config.json'),
    transcripts: projectsFolders(env, (folder) => expandPath(folder, env)),
  }
}
