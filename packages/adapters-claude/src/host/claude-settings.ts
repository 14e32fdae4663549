import { realpathSync, statSync } from 'node:fs'
import { InterkitError } from '@interkit/stat-core'
import { readTextFileIfAny, replaceFile } from '@interkit/stat-core/internal/files'
import { parseJson } from './json.ts'
import { writing } from './state-files.ts'

export type ClaudeSettings = Record<string, unknown>

/** Empty if there is no file. */
export function readClaudeSettings(path: string): ClaudeSettings {
  const settings = parseJson(readTextFileIfAny(path, 'INVALID_CONFIG')?.trim() || '{}')
  if (typeof settings === 'object' && settings !== null && !Array.isArray(settings)) return settings as ClaudeSettings
  throw new InterkitError(
    'INVALID_CONFIG',
    `${path}: It is not a valid JSON object, and was left as it is. Use straight double quotes, no comments and no comma before } or ], then try again.`,
  )
}

/** Replaces the file whole, or the file that it links to, laid out as Claude Code does it. */
export function writeClaudeSettings(path: string, settings: ClaudeSettings): void {
  writing(path, () => {
    const target = realpathSync(path)
    // Settings can hold keys, so they stay as widely readable as they were.
    replaceFile(target, `${JSON.stringify(settings, null, 2)}\n`, { mode: statSync(target).mode })
  })
}
