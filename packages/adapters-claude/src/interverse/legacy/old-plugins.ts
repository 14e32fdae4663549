// What the replaced plugins have left on this machine.

import { existsSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { expandPath } from '@interkit/stat-core/internal/files'
import { readClaudeSettings } from '../../host/claude-settings.ts'
import { objectOf, textOf } from '../../host/json.ts'
import { type Environment, locate, type Place, pathFrom } from '../../host/locations.ts'
import { readState } from '../../host/state-files.ts'

const INTERSTAT = /^interstat(?:@|$)/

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

/** Its hooks would add every run to the database a second time, and write their sums into our rows. */
export function refuseIfInterstatEnabled(place: Place): void {
  for (const path of settingsFiles(place)) {
    const plugins = Object.entries(objectOf(readClaudeSettings(path).enabledPlugins))
    const [id] = plugins.find(([id, isEnabled]) => INTERSTAT.test(id) && isEnabled) ?? []
    if (id === undefined) continue
    throw new InterkitError(
      'INVALID_CONFIG',
      `interstat is still enabled in ${path}, and both would write to its database. Run \`claude plugin disable ${id}\`, end the open sessions, then try again.`,
    )
  }
}

function settingsFiles(place: Place): string[] {
  const { env } = place
  // interstat writes to the one database whichever folder it runs from.
  const folders = [expandPath('~/.claude', env), ...locate(env).transcripts.map((projects) => dirname(projects))]
  const projects = [resolve(pathFrom(place)), ...folders.flatMap(projectsWithInterstat)]
  return [
    ...folders.map((folder) => join(folder, 'settings.json')),
    ...projects.flatMap((project) =>
      ['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name)),
    ),
  ]
}

function projectsWithInterstat(configFolder: string): string[] {
  const { plugins } = objectOf(readState(join(configFolder, 'plugins', 'installed_plugins.json')))
  return Object.entries(objectOf(plugins))
    .flatMap(([id, installs]) => (INTERSTAT.test(id) ? installs : []))
    .flatMap((install) => textOf(objectOf(install).projectPath) ?? [])
}
