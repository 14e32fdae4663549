import { rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type ClaudeSettings, readClaudeSettings, writeClaudeSettings } from '../../host/claude-settings.ts'
import { objectOf } from '../../host/json.ts'
import { readState, writeState, writing } from '../../host/state-files.ts'

/** Whether interkit's status line may take the place of one that the user has. */
export type StatusLineWish = 'if-unset' | 'replace'
/** `occupied`: the user has their own, which stays. */
export type StatusLineChange = 'set' | 'replaced' | 'occupied' | 'untouched'
/** What became of the status line. `restored`: the user's earlier one is back. */
export type StatusLineRemoval = 'removed' | 'restored' | 'untouched'

/** In any `INTERKIT_HOME`, and not as a part of the user's own pipeline. */
const OUR_COMMAND = /^node '(?:[^']|'\\'')*claude-marketplace[\\/]interkit[\\/]dist[\\/]statusline\.cjs'$/

export function planStatusLine({ statusLine }: ClaudeSettings, wish: StatusLineWish | undefined): StatusLineChange {
  // Ours follows the plugin, should that have moved.
  if (isOurs(statusLine)) return 'set'
  if (wish === undefined) return 'untouched'
  if (!statusLine) return 'set'
  return wish === 'replace' ? 'replaced' : 'occupied'
}

export function setStatusLine(settingsFile: string, plugin: string): void {
  const settings = readClaudeSettings(settingsFile)
  const { statusLine: before } = settings
  const backup = backupOf(settingsFile)
  if (!isOurs(before)) writing(backup, () => (before ? writeState(backup, before) : rmSync(backup, { force: true })))
  const command = `node ${quoteForShell(join(plugin, 'dist', 'statusline.cjs'))}`
  const statusLine = { ...objectOf(before), type: 'command', command }
  writeClaudeSettings(settingsFile, { ...settings, statusLine })
}

/** Puts back the one that ours replaced. One that the user has set since stays. */
export function removeStatusLine(settingsFile: string): StatusLineRemoval {
  const settings = readClaudeSettings(settingsFile)
  if (!isOurs(settings.statusLine)) return 'untouched'
  const backup = backupOf(settingsFile)
  const statusLine = readState(backup) ?? undefined
  writeClaudeSettings(settingsFile, { ...settings, statusLine })
  writing(backup, () => rmSync(backup, { force: true }))
  return statusLine === undefined ? 'removed' : 'restored'
}

function isOurs(statusLine: unknown): boolean {
  const { command } = objectOf(statusLine)
  return typeof command === 'string' && OUR_COMMAND.test(command)
}

/** Beside the settings, because each config folder has its own, whatever `INTERKIT_HOME` is. */
function backupOf(settingsFile: string): string {
  return join(dirname(settingsFile), 'statusline-before-interkit.json')
}

function quoteForShell(text: string): string {
  return `'${text.replaceAll("'", String.raw`'\''`)}'`
}
