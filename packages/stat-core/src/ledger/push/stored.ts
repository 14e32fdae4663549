import type { Kysely } from 'kysely'
import { insertRows, isAnyOf } from '../team/rows.ts'
import type { TeamSchema } from '../team/schema.ts'
import type { Claimed } from './merge.ts'

export type Db = Kysely<TeamSchema>

export function isSame(a: object, b: object | undefined): boolean {
  return b !== undefined && Object.keys(a).every((key) => Reflect.get(a, key) === Reflect.get(b, key))
}

export async function replaceRows(
  db: Db,
  table: keyof TeamSchema,
  column: string,
  old: Iterable<string>,
  rows: object[],
) {
  await db.deleteFrom(table).where(isAnyOf(column, old)).execute()
  await insertRows(db, table, rows)
}

/** Rows by key, each with the names of its run, which decide between claims. */
export async function readClaimed<TRow>(
  db: Db,
  table: 'requests' | 'toolCalls' | 'compactions' | 'prompts' | 'omissions',
  column: string,
  keys: Iterable<string>,
) {
  const query = db
    .selectFrom(`${table} as found` as 'requests as found')
    .innerJoin('runs', 'runs.id', 'found.runId')
    .selectAll('found')
    .select(['runs.source', 'runs.sessionId', 'runs.agentId'])
  return (await query.where(isAnyOf(`found.${column}`, keys)).execute()) as Claimed<TRow>[]
}

export function withoutNames({ source, sessionId, agentId, ...row }: Claimed<object>): object {
  return row
}
