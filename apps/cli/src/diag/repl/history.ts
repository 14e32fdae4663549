import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { interkitHome } from '@interkit/stat-core/journal'

const historyFile = () => join(interkitHome(process.env), 'diag', 'repl-history')

/** The newest line first. */
export function loadHistory(): string[] {
  try {
    return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean)
  } catch {
    return []
  }
}

/** For its owner only, since a control's input may hold a password. */
export function saveHistory(lines: readonly string[]): void {
  try {
    mkdirSync(dirname(historyFile()), { recursive: true, mode: 0o700 })
    writeFileSync(historyFile(), lines.join('\n'), { mode: 0o600 })
  } catch {
    // A home that cannot be written to costs the history, and should not cost the session.
  }
}
