import { existsSync } from 'node:fs'
import { expandPath } from '@interkit/stat-core/internal/files'
import { type Environment, locate } from '../../host/locations.ts'

/** Where interstat keeps its database: `INTERSTAT_DB`, else a path that ignores `CLAUDE_CONFIG_DIR`. */
export function interstatDatabase(env: Environment): string {
  return expandPath(env.INTERSTAT_DB?.trim() || '~/.claude/interstat/metrics.db', env)
}

/** Where intertrack keeps its database. */
export function intertrackDatabase(env: Environment): string {
  return expandPath('~/.claude/intertrack/metrics.db', env)
}

export function isFirstUse(env: Environment): boolean {
  const { database, journal, transcripts } = locate(env)
  return ![database, journal, ...transcripts, interstatDatabase(env)].some((path) => existsSync(path))
}
