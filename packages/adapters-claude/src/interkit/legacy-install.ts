import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, normalize } from 'node:path'
import { checkOptions } from '@interkit/stat-core/internal'
import { readDatabaseCopy } from '@interkit/stat-core/internal/sqlite'
import * as v from 'valibot'
import { recordCli } from '../host/cli-command.ts'
import { type Environment, type Locations, locate, type Place, pathFrom } from '../host/locations.ts'
import { optionalBoolean } from '../host/options.ts'
import { writing } from '../host/state-files.ts'
import { mirror } from '../interverse/legacy/mirror.ts'
import { interstatDatabase, refuseIfInterstatEnabled } from '../interverse/legacy/old-plugins.ts'
import { type LegacyRecord, legacyFolder, readRecord, writeRecord } from '../interverse/legacy/record.ts'
import { checkScripts, copyScripts, rootsOfCallers } from '../interverse/legacy/scripts.ts'
import type { WithLedger } from './parts.ts'

/** What to install from, and how. */
export interface LegacyInstallOptions {
  /** The folder of the built plugin. */
  plugin: string
  /** The CLI's script, which the scripts will run. */
  cli: string
  /** Checks and describes the installation, but writes nothing. */
  dryRun?: boolean
  /** By default, `process.env`. */
  env?: Environment
}

/** What was done, or in a dry run would be. */
export interface LegacyInstallation extends LegacyRecord {
  dryRun: boolean
  /** A copy of the scripts outside Claude Code's cache, for `INTERSTAT_ROOT`. */
  interstatRoot: string
  /** Whether `INTERSTAT_ROOT` names it. Until then, Clavain does not find the scripts. */
  isInterstatRootSet: boolean
  /** The rows that interkit has in the old database. `null` in a dry run. */
  rows: { runs: number; toolCalls: number } | null
}

const OptionsSchema = v.object({ plugin: v.string(), cli: v.string(), dryRun: optionalBoolean })

export async function install(
  options: LegacyInstallOptions,
  place: Place,
  withLedger: WithLedger,
): Promise<LegacyInstallation> {
  const { dryRun = false, ...paths } = checkOptions(OptionsSchema, options)
  const { env } = place
  const plugin = pathFrom(place, paths.plugin)
  refuseIfInterstatEnabled(place)
  checkScripts(plugin)
  const locations = locate(env)
  const interstatRoot = legacyFolder(locations)
  const earlier = readRecord(locations)
  // A repeat stays with the first database, which is the one that uninstalling has to restore.
  const { database, backup } = earlier ?? planDatabase(locations, env)
  const record = { database, backup, roots: [...new Set([...(earlier?.roots ?? []), ...rootsOfCallers(env)])] }
  const isInterstatRootSet = normalize(`${env.INTERSTAT_ROOT?.trim()}/.`) === interstatRoot
  if (dryRun) return { dryRun, ...record, interstatRoot, isInterstatRootSet, rows: null }

  if (earlier === null && backup !== null) await backUp(database, backup)
  return withLedger(async (interkit) => {
    // The ledger must have the old rows' beads and phases before any of them is replaced.
    if (existsSync(database)) await interkit.interstat.importDatabase(database)
    await interkit.ledger.sync()
    copyScripts(plugin, interstatRoot)
    writing(locations.home, () => {
      recordCli(locations, pathFrom(place, paths.cli))
      writeRecord(locations, record)
    })
    const rows = await mirror(interkit, database).catch((cause) => {
      // With the record in place, the next sync would finish an installation that was refused.
      if (earlier === null) writing(interstatRoot, () => rmSync(interstatRoot, { recursive: true, force: true }))
      throw cause
    })
    for (const root of record.roots) copyScripts(interstatRoot, root)
    return { dryRun, ...record, interstatRoot, isInterstatRootSet, rows }
  })
}

function planDatabase({ home }: Locations, env: Environment): Omit<LegacyRecord, 'roots'> {
  const database = interstatDatabase(env)
  const name = `interstat-${new Date().toISOString().replace(/[-:.]/g, '')}.db`
  return { database, backup: existsSync(database) ? join(home, 'backups', name) : null }
}

/** One file, with what was still in the write-ahead log. */
async function backUp(database: string, backup: string): Promise<void> {
  // Made here, because a refusal to SQLite would be blamed on the old database.
  writing(backup, () => {
    mkdirSync(dirname(backup), { recursive: true, mode: 0o700 })
    writeFileSync(backup, '', { flag: 'wx', mode: 0o600 })
  })
  try {
    await readDatabaseCopy(database, (connection) => connection.prepare('vacuum into ?').run(backup))
  } catch (cause) {
    rmSync(backup, { force: true })
    throw cause
  }
}
