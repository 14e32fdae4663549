import { existsSync } from 'node:fs'
import { type Environment, locate } from '../config/locations.ts'
import { interstatDatabase } from '../interverse/old-databases.ts'

/**
 * What a missing database meant to interstat: nothing has been recorded on this machine.
 * Ask before `openInterkit`, which creates the ledger.
 */
export function isFirstUse(env: Environment = process.env): boolean {
  const { database, journal, transcripts } = locate(env)
  return ![database, journal, ...transcripts, interstatDatabase(env)].some((path) => existsSync(path))
}
