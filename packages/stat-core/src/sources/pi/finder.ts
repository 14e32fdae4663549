import { join } from 'node:path'
import type { Finder } from '../../model/source.ts'

export const piFinder: Finder = {
  variable: 'PI_CODING_AGENT_DIR',
  folders(env, expand) {
    const usual = join(expand(env.PI_CODING_AGENT_DIR?.trim() || '~/.pi/agent'), 'sessions')
    const moved = env.PI_CODING_AGENT_SESSION_DIR?.trim()
    // Sessions from before the move stay where they were.
    return [...new Set([usual, moved ? expand(moved) : usual])]
  },
}
