import { basename, join } from 'node:path'
import type { Finder } from '../../model/source.ts'

export const copilotFinder: Finder = {
  variable: 'COPILOT_HOME',
  folders: (env, expand) => [join(expand(env.COPILOT_HOME?.trim() || '~/.copilot'), 'session-state')],
  // A session's folder also holds whatever files the agent put there.
  searchWithin: (folder) => (basename(folder) === 'session-state' ? isOnWayToEvents : null),
}

function isOnWayToEvents([session = '', name]: readonly string[]): boolean {
  return name === undefined ? !session.endsWith('.jsonl') : name === 'events.jsonl'
}
