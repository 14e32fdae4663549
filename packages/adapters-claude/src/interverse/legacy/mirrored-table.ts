import type { Connection } from '@interkit/stat-core/ledger'
import { standardColumns } from './schema.ts'
import { setAside } from './set-aside.ts'

/** By table, the column by which a new row is paired with an old one of its session. */
const NAME_COLUMNS = { agent_runs: 'agent_name', tool_selection_events: 'tool_name' } as const

export type MirroredTable = keyof typeof NAME_COLUMNS
export const MIRRORED_TABLES = Object.keys(NAME_COLUMNS) as MirroredTable[]

type Row = { key: string; session_id: string; [column: string]: unknown }

/** What the ledger has to say about some sessions. */
export interface TableChange {
  sessions: string[]
  /** All the rows of those sessions. */
  rows: Row[]
  /** Whether a row that interkit did not write is work that `rows` also has. */
  isReplaced(sessionId: string, id: number): boolean
}

interface StoredRow {
  id: number
  sessionId: string
  name: string
  /** `null` unless interkit wrote it. */
  key: string | null
}

/**
 * Clavain reads on from the highest id that it has seen. So a row keeps its id, and one that replaces an old row
 * takes that row's id, or else Clavain would take the work for new.
 */
export function updateTable(connection: Connection, table: MirroredTable, change: TableChange): void {
  const stored = readStored(connection, table, change.sessions)
  const keys = new Set(change.rows.map(({ key }) => key))
  const gone = stored.filter(({ key }) => key !== null && !keys.has(key))
  const replaced = stored.filter(({ key, sessionId, id }) => key === null && change.isReplaced(sessionId, id))
  removeOwnRows(connection, table, idsOf(gone))
  setAside(connection, table, idsOf(replaced))

  const takeId = vacanciesOf(replaced)
  const columns = standardColumns(table)
  const findId = connection.prepare('select id from interkit_rows where table_name = ? and key = ?').pluck()
  const list = connection.prepare('insert into interkit_rows (table_name, id, key) values (?, ?, ?)')
  const write = connection.prepare(`replace into ${table} (id, ${columns}) values (?, ${columns.map(() => '?')})`)
  for (const row of change.rows) {
    const knownId = findId.get(table, row.key)
    const id = knownId ?? takeId(row.session_id, row[NAME_COLUMNS[table]]) ?? null
    const { lastInsertRowid } = write.run(id, ...columns.map((column) => row[column] ?? null))
    if (knownId === undefined) list.run(table, lastInsertRowid, row.key)
  }
}

export function ownIds(connection: Connection, table: MirroredTable): number[] {
  return connection.prepare('select id from interkit_rows where table_name = ?').pluck().all(table) as number[]
}

export function ownRows(connection: Connection, table: MirroredTable): Pick<StoredRow, 'id' | 'sessionId'>[] {
  return connection
    .prepare(`select id, session_id as sessionId from interkit_rows join ${table} using (id) where table_name = ?`)
    .all(table) as StoredRow[]
}

export function removeOwnRows(connection: Connection, table: MirroredTable, ids: number[]): void {
  const isListed = 'id in (select value from json_each(?))'
  connection.prepare(`delete from ${table} where ${isListed}`).run(JSON.stringify(ids))
  connection.prepare(`delete from interkit_rows where table_name = ? and ${isListed}`).run(table, JSON.stringify(ids))
}

function readStored(connection: Connection, table: MirroredTable, sessions: string[]): StoredRow[] {
  return connection
    .prepare(`
      select stored.id, session_id as sessionId, ${NAME_COLUMNS[table]} as name, own.key
      from ${table} as stored left join interkit_rows as own on own.table_name = ? and own.id = stored.id
      where session_id in (select value from json_each(?))
      order by stored.id`)
    .all(table, JSON.stringify(sessions)) as StoredRow[]
}

/** Hands out the ids of replaced rows, each once and in order, to rows of the same session and name. */
function vacanciesOf(replaced: StoredRow[]): (sessionId: string, name: unknown) => number | undefined {
  const ids = new Map<string, number[]>()
  for (const { id, sessionId, name } of replaced) {
    const alike = ids.get(`${sessionId} ${name}`) ?? []
    alike.push(id)
    ids.set(`${sessionId} ${name}`, alike)
  }
  return (sessionId, name) => ids.get(`${sessionId} ${name}`)?.shift()
}

function idsOf(rows: StoredRow[]): number[] {
  return rows.map(({ id }) => id)
}
