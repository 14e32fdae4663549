// The apps that run Claude Code under a config folder of their own: Claude Desktop's Cowork, and Xcode.

import { existsSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Finder } from '../../model/source.ts'
import { namedFolders, projectsFolders } from './finder.ts'

const COWORK = 'local-agent-mode-sessions'
const XCODE = '~/Library/Developer/Xcode/CodingAssistant/ClaudeAgentConfig/projects'
/** `<organisation>/<account>/local_<task>/.claude`, with one folder more for some tasks. */
const DEEPEST_TASK = 4

/** Every system's places are searched on each, since a home folder may be a copy. */
export const claudeCodeFolders: Finder['folders'] = (env, expand) => {
  const own = projectsFolders(env, expand)
  if (namedFolders(env).length > 0) return own
  const appData = [
    '~/Library/Application Support',
    env.XDG_CONFIG_HOME || '~/.config',
    env.APPDATA || '~/AppData/Roaming',
  ].map(expand)
  const cowork = [...appData, ...packagedAppData(expand(env.LOCALAPPDATA || '~/AppData/Local'))]
  return [...new Set([...own, ...cowork.map((folder) => join(folder, 'Claude', COWORK)), expand(XCODE)])]
}

/** Windows gives an app from its store a private `AppData`. */
function packagedAppData(localAppData: string): string[] {
  const packages = join(localAppData, 'Packages')
  try {
    const names = existsSync(packages) ? readdirSync(packages) : []
    return names.flatMap((name) => (/(?:^|\.)Claude_/.test(name) ? join(packages, name, 'LocalCache', 'Roaming') : []))
  } catch {
    // Closed to us, as in a sandbox. The other places must still be read.
    return []
  }
}

/** Beside its transcripts, a Cowork task has the user's own files, and `audit.jsonl` with early copies of its replies. */
export const searchWithin: Finder['searchWithin'] = (root) => {
  if (basename(root) !== COWORK) return null
  return (names) => {
    const task = names.findIndex((name) => name.startsWith('local_'))
    if (task < 0) return names.length < DEEPEST_TASK && !names.some((name) => name.includes('.'))
    const [config = '.claude', projects = 'projects'] = names.slice(task + 1)
    return config === '.claude' && projects === 'projects' && !names[task]?.includes('.')
  }
}
