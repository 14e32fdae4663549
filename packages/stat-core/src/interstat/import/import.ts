import { readFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { Connection } from '../../ledger/database/driver.ts'
import type { ModuleContext } from '../../ledger/modules/module.ts'
import { errorCode, InterkitError, isMissing } from '../../support/error.ts'
import { asObject, parseJson } from '../../support/json.ts'
import { handOverBeads } from '../history/sessions.ts'
import { storeDecisions } from './decisions.ts'
import { type InterstatImportCounts, type OldTable, readOldDatabase } from './old-database.ts'
import { storeRuns } from './runs.ts'
import { storeToolEvents } from './tool-events.ts'

/** How to take in interstat's database. */
export interface ImportOptions {
  /** Says what it would take, and stores nothing. */
  dryRun?: boolean
}

/** What an import took, what it skipped, and why. */
export interface InterstatImport {
  source: string
  dryRun: boolean
  runs: InterstatImportCounts
  /** The dispatches in `failed_inserts.jsonl`. */
  failedInserts: InterstatImportCounts
  toolEvents: InterstatImportCounts
  routingDecisions: InterstatImportCounts
}

export async function importDatabase(
  context: ModuleContext,
  path: string,
  { dryRun = false }: ImportOptions,
): Promise<InterstatImport> {
  const source = resolve(path)
  const old = await readOldDatabase(source, (table) => ({
    runs: table('agent_runs'),
    breakdowns: table('agent_run_usage').rows,
    toolEvents: table('tool_selection_events'),
    decisions: table('local_routing_shadow'),
  }))
  const failedInserts = readFailedInserts(join(dirname(source), 'failed_inserts.jsonl'))

  const store = (connection: Connection) => ({
    runs: storeRuns(connection, old.runs, old.breakdowns),
    failedInserts: storeRuns(connection, failedInserts),
    toolEvents: storeToolEvents(connection, old.toolEvents),
    routingDecisions: storeDecisions(connection, old.decisions),
  })
  if (dryRun) return { source, dryRun, ...(await context.derive((connection) => rehearse(connection, store))) }
  const counts = await context.write(store)
  await handOverBeads(context, {})
  return { source, dryRun, ...counts }
}

function readFailedInserts(path: string): OldTable {
  const lines = readIfPresent(path)
    .split('\n')
    .filter((line) => line.trim() !== '')
  return { rows: lines.map((line) => asObject(parseJson(line))), ownRows: 0 }
}

function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch (cause) {
    if (isMissing(cause)) return ''
    const message = `Cannot read ${path} (${errorCode(cause)}). Check its permissions, or move it away.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
}

/** Does the real work and takes it back, so that a dry run cannot differ from the import. */
function rehearse<T>(connection: Connection, work: (connection: Connection) => T): T {
  connection.exec('savepoint rehearsal')
  const result = work(connection)
  connection.exec('rollback to rehearsal')
  return result
}
