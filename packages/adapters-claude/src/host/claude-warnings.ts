// Settings of Claude Code under which transcripts can be deleted before they are stored.

import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { type ClaudeSettings, readClaudeSettings } from './claude-settings.ts'
import { locate, type Place, pathFrom } from './locations.ts'

const DEFAULT_CLEANUP_DAYS = 30
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

interface SettingsFile {
  path: string
  settings: ClaudeSettings
}

/** For the user's files, those of the project in `cwd`, and the administrator's. */
export function claudeSettingsWarnings(
  place: Place,
  managedFolder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code',
): string[] {
  const managed = readAll(managedPaths(managedFolder))
  const project = readAll(
    ['settings.json', 'settings.local.json'].map((name) => resolve(pathFrom(place), '.claude', name)),
  )
  const user = readAll(locate(place.env).transcripts.map((projects) => join(dirname(projects), 'settings.json')))

  /** The administrator outranks all. A project outranks the user, whose value still holds in every other. */
  function inForce(key: string, layers = [project, ...user.map((file) => [file])]) {
    const last = (files: SettingsFile[]) => files.filter(({ settings }) => key in settings).slice(-1)
    const files = last(managed).length > 0 ? last(managed) : layers.flatMap(last)
    return files.map(({ path, settings }) => ({ path, value: settings[key] }))
  }

  const hooksOff = (key: string, layers?: SettingsFile[][]) =>
    inForce(key, layers)
      .filter(({ value }) => value === true)
      .map(
        ({ path }) =>
          `${path} sets "${key}", so the plugin cannot sync after a session. Have it removed, or run \`interkit sync\` on a schedule.`,
      )
  const warnings = [
    ...hooksOff('disableAllHooks'),
    ...hooksOff('allowManagedHooksOnly', []),
    ...inForce('cleanupPeriodDays').flatMap(({ path, value }) => cleanupWarning(path, value) ?? []),
  ]
  return [...new Set(warnings)]
}

function cleanupWarning(path: string, days: unknown): string | null {
  if (typeof days !== 'number' || days >= DEFAULT_CLEANUP_DAYS) return null
  const effect =
    days < 1
      ? 'which does not mean "for ever": Claude Code ignores the whole file, with any plugin that it enables'
      : 'so Claude Code deletes transcripts that soon, and what no sync has read by then is lost'
  return `${path} sets "cleanupPeriodDays" to ${days}, ${effect}. Set it to ${DEFAULT_CLEANUP_DAYS} or more.`
}

/** In the order in which they outrank each other, the strongest last. */
function managedPaths(folder: string): string[] {
  const [main, additions] = [join(folder, 'managed-settings.json'), join(folder, 'managed-settings.d')]
  try {
    const names = readdirSync(additions).filter((name) => name.endsWith('.json') && !name.startsWith('.'))
    return [main, ...names.sort().map((name) => join(additions, name))]
  } catch {
    return [main]
  }
}

function readAll(paths: string[]): SettingsFile[] {
  return paths.flatMap((path) => {
    try {
      return { path, settings: readClaudeSettings(path) }
    } catch {
      // Claude Code cannot use such a file either, and says so itself.
      return []
    }
  })
}
