import { existsSync } from 'node:fs'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import type { ImportedHistory, InterstatImport } from '@interkit/stat-core/interstat'
import type { IntertrackImport } from '@interkit/track-core/store'
import * as v from 'valibot'
import { type Environment, type Place, pathFrom } from '../host/locations.ts'
import { optionalBoolean, optionalText } from '../host/options.ts'
import { interstatDatabase, intertrackDatabase } from '../interverse/legacy/old-plugins.ts'
import type { WithLedger } from './parts.ts'

/** Which databases to import. With neither path, those that are in their usual places. */
export interface LegacyImportOptions {
  interstat?: string
  intertrack?: string
  /** Counts what would be taken, and imports nothing. */
  dryRun?: boolean
  env?: Environment
}

/** What was taken from each old plugin: `null` for one whose database was not read. */
export interface LegacyImport {
  dryRun: boolean
  interstat: InterstatImport | null
  intertrack: IntertrackImport | null
  /** The imported runs that no transcript replaced. `null` if there are none, or after a dry run. */
  importedHistory: ImportedHistory | null
}

const OptionsSchema = v.object({ interstat: optionalText, intertrack: optionalText, dryRun: optionalBoolean })

export async function importLegacy(
  options: LegacyImportOptions | undefined,
  place: Place,
  withLedger: WithLedger,
): Promise<LegacyImport> {
  const { dryRun = false, ...named } = checkOptions(OptionsSchema, options)
  const paths = (named.interstat ?? named.intertrack) === undefined ? findDatabases(place.env) : named
  const take = <T>(path: string | undefined, read: (path: string) => Promise<T>) =>
    path === undefined ? null : read(pathFrom(place, path))
  return withLedger(async ({ ledger, interstat, track }) => {
    const taken = {
      interstat: await take(paths.interstat, (path) => interstat.importDatabase(path, { dryRun })),
      intertrack: await take(paths.intertrack, (path) => track.importIntertrack(path, { dryRun })),
    }
    // Transcripts replace imported runs, so only a sync tells what remains of them.
    if (!dryRun) await ledger.sync()
    return { dryRun, ...taken, importedHistory: dryRun ? null : await interstat.importedHistory() }
  })
}

function findDatabases(env: Environment): Pick<LegacyImportOptions, 'interstat' | 'intertrack'> {
  const usual = { interstat: interstatDatabase(env), intertrack: intertrackDatabase(env) }
  const found = Object.entries(usual).filter(([, path]) => existsSync(path))
  if (found.length > 0) return Object.fromEntries(found)
  throw new InterkitError(
    'NOT_FOUND',
    `There is no database at ${usual.interstat} or ${usual.intertrack}. Name one with the "interstat" option or the "intertrack" option.`,
  )
}
