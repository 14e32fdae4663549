import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** Variables by name, such as `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>

/** A path from the environment, made absolute. A quoted one reaches us with its tilde unexpanded. */
export function expandPath(path: string, env: Environment): string {
  return resolve(path.replace(/^~(?=$|[\\/])/, () => env.HOME || homedir()))
}

/** `INTERKIT_HOME`, else `~/.interkit`. */
export function interkitHome(env: Environment): string {
  return expandPath(env.INTERKIT_HOME?.trim() || '~/.interkit', env)
}

/** Where writers leave entries for the ledger in `home`. */
export function journalFolder(home: string): string {
  return join(home, 'journal')
}

/** The ledger's own topics in the journal. A line in a new format would need a new name. */
export const CONTEXT_TOPIC = 'contexts'
export const TOOL_CALL_TOPIC = 'tool-calls'
export const LIMIT_TOPIC = 'limits'
export const USAGE_TOPIC = 'usage'
