// Old rows that a transcript replaces wait in tables beside their own, byte for byte, until `legacy uninstall`.

import type { Connection } from '@interkit/stat-core/ledger'
import { columnsOf } from './schema.ts'

/** By table, the column that has a row's id. Later releases break a run down in `agent_run_usage`. */
const ID_COLUMNS = { agent_runs: 'id', agent_run_usage: 'run_id', tool_selection_events: 'id' }

export function setAside(connection: Connection, table: keyof typeof ID_COLUMNS, ids: number[]): void {
  if (ids.length === 0 || columnsOf(connection, table).length === 0) return
  connection.exec(`create table if not exists ${asideOf(table)} as select * from ${table} where false`)
  const columns = quotedColumns(connection, asideOf(table))
  const rows = `from ${table} where ${ID_COLUMNS[table]} in (select value from json_each(?))`
  connection.prepare(`insert into ${asideOf(table)} select ${columns} ${rows}`).run(JSON.stringify(ids))
  connection.prepare(`delete ${rows}`).run(JSON.stringify(ids))
  if (table === 'agent_runs') setAside(connection, 'agent_run_usage', ids)
}

/** The ledger knows no bead for most calls from before the switch, so a call keeps that of the row it replaced. */
export function keepBeadsOfCalls(connection: Connection, sessions: string[]): void {
  const aside = asideOf('tool_selection_events')
  if (columnsOf(connection, aside).length === 0) return
  connection
    .prepare(`
      update tool_selection_events as event set bead_id = old.bead_id, phase = old.phase from ${aside} as old
      where old.id = event.id and old.bead_id != '' and event.bead_id = ''
        and event.session_id in (select value from json_each(?))`)
    .run(JSON.stringify(sessions))
}

/** Says how many rows came back. Where interstat has since stored the same transcript again, its newer row stays. */
export function putBack(connection: Connection): number {
  let restored = 0
  for (const table of Object.keys(ID_COLUMNS)) {
    const columns = quotedColumns(connection, asideOf(table))
    if (columns === '') continue
    const insert = connection.prepare(`insert or ignore into ${table} (${columns}) select * from ${asideOf(table)}`)
    restored += Number(insert.run().changes)
    connection.exec(`drop table ${asideOf(table)}`)
  }
  return restored
}

function asideOf(table: string): string {
  return `interkit_replaced_${table}`
}

function quotedColumns(connection: Connection, table: string): string {
  return columnsOf(connection, table)
    .map((name) => `"${name.replaceAll('"', '""')}"`)
    .join(', ')
}
