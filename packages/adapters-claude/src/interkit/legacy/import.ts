import { existsSync } from 'node:fs'
import { InterkitError } from '@interkit/stat-core'
import type { ImportedHistory, InterstatImport } from '@interkit/stat-core/interstat'
import type { IntertrackImport } from '@interkit/track-core/store'
import type { Environment } from '../../host/locations.ts'
import { interstatDatabase, intertrackDatabase } from '../../interverse/legacy/old-databases.ts'
import { openInterkit } from '../open.ts'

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

/**
 * Copies the history of interstat and intertrack into the user's ledger, then syncs. Safe to repeat.
 *
 * @example
 * const { interstat } = await importLegacy({ dryRun: true })
 */
export async function importLegacy({
  dryRun = false,
  env = process.env,
  ...named
}: LegacyImportOptions = {}): Promise<LegacyImport> {
  const paths = (named.interstat ?? named.intertrack) === undefined ? findDatabases(env) : named
  const { ledger, interstat, track } = await openInterkit({ env })
  try {
    const taken = {
      interstat: paths.interstat === undefined ? null : await interstat.importDatabase(paths.interstat, { dryRun }),
      intertrack: paths.intertrack === undefined ? null : await track.importIntertrack(paths.intertrack, { dryRun }),
    }
    // Transcripts replace imported runs, so only a sync tells what remains of them.
    if (!dryRun) await ledger.sync()
    return { dryRun, ...taken, importedHistory: dryRun ? null : await interstat.importedHistory() }
  } finally {
    await ledger.close()
  }
}

function findDatabases(env: Environment): Pick<LegacyImportOptions, 'interstat' | 'intertrack'> {
  const usual = { interstat: interstatDatabase(env), intertrack: intertrackDatabase(env) }
  const found = Object.entries(usual).filter(([, path]) => existsSync(path))
  if (found.length > 0) return Object.fromEntries(found)
  throw new InterkitError(
    'NOT_FOUND',
    `There is no database at ${usual.interstat} or ${usual.intertrack}. Name one with --interstat or --intertrack.`,
  )
}
