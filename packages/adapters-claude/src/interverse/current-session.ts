import type { Environment } from '../config/locations.ts'
import { readContextFile } from './interstat-files.ts'

/** The session that this process runs in, else the one that started last. */
export function currentSession(env: Environment): string | undefined {
  return env.CLAUDE_CODE_SESSION_ID || (readContextFile('session-id', env)?.text ?? undefined)
}
