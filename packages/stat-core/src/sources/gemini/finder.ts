import { join, sep } from 'node:path'
import type { Finder } from '../../model/source.ts'

export const geminiFinder: Finder = {
  variable: 'GEMINI_CLI_HOME',
  folders(env, expand) {
    const home = expand(env.GEMINI_CLI_HOME?.trim() || '~')
    // The second is used inside the sandbox of macOS.
    return [join(home, '.gemini', 'tmp'), join(home, '.cache', '.gemini', 'tmp')]
  },
  // A project's folder also holds logs, and whatever files the agent put there.
  searchWithin: (folder) =>
    folder.endsWith(`${sep}.gemini${sep}tmp`) ? ([, name = 'chats']) => name === 'chats' : null,
}
