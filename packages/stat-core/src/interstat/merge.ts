import type { Connection } from '../ledger/database/driver.ts'
import { forgottenIn } from '../ledger/forget/forgotten.ts'
import type { MergeHandler } from '../ledger/modules/module.ts'
import { Table } from '../ledger/store/table.ts'
import { keptDescription } from '../model/kept-text.ts'
import { compareText } from '../support/collections.ts'
import { RUN_COLUMNS } from './import/runs.ts'
import { keptEvent } from './kept-event.ts'
import { DECISION_COLUMNS, decisionWriter } from './routing/store.ts'
import {
  type ImportedRun,
  importedRunKey,
  type StoredDecision,
  type StoredToolEvent,
  TOOL_EVENT_COLUMNS,
  toolEventKey,
} from './tables.ts'

export const mergeImported: MergeHandler = (connection, other) => {
  const { importedRuns, sessions } = mergeRuns(connection, other)
  const eventsIn = (database: Connection) =>
    new Table<StoredToolEvent>(database, 'interstat_tool_events', TOOL_EVENT_COLUMNS)
  const isForgotten = forgottenIn(connection)
  const events = eventsIn(connection)
  const newEvents = eventsIn(other)
    .where('true')()
    .filter((event) => !isForgotten(event.sessionId, ...toolEventKey(event)))
    .map(keptEvent)
    .filter((event) => events.insert(TOOL_EVENT_COLUMNS.map((column) => event[column])))
  const decisions = new Table<StoredDecision>(other, 'routing_decisions', DECISION_COLUMNS).where('true')()
  const routingDecisions = decisions.filter(decisionWriter(connection)).length
  return { added: { importedRuns, importedToolEvents: newEvents.length, routingDecisions }, sessions }
}

function mergeRuns(connection: Connection, other: Connection): { importedRuns: number; sessions: Set<string> } {
  const runsIn = (database: Connection) => new Table<ImportedRun>(database, 'interstat_runs', RUN_COLUMNS)
  const runs = runsIn(connection)
  const byKey = runs.where('session_id = ? and key = ?')
  const sessions = new Set<string>()
  const isForgotten = forgottenIn(connection)
  let importedRuns = 0
  for (const run of runsIn(other).where('true')().map(keptImportedRun)) {
    if (isForgotten(run.sessionId, ...importedRunKey(run))) continue
    const [known] = byKey(run.sessionId, run.key).map(keptImportedRun)
    if (known === undefined) importedRuns++
    else if (compareRuns(run, known) <= 0) continue
    runs.replace(RUN_COLUMNS.map((column) => run[column]))
    sessions.add(run.sessionId)
  }
  return { importedRuns, sessions }
}

function keptImportedRun(run: ImportedRun): ImportedRun {
  return { ...run, description: keptDescription(run.description) }
}

/** As in an import, a measured run outranks, and then a later one. Neither ledger is the newer, so content settles a tie. */
function compareRuns(a: ImportedRun, b: ImportedRun): number {
  return (
    Number(a.usage !== null) - Number(b.usage !== null) ||
    a.at - b.at ||
    compareText(JSON.stringify(b), JSON.stringify(a))
  )
}
