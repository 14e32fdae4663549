import { type Kysely, sql } from 'kysely'
import { newer } from '../database/failures.ts'
import type { ModuleStorage } from '../modules/module.ts'
import { ALTERED_TABLES, TEAM_MIGRATIONS } from './migrations.ts'
import type { TeamSchema } from './schema.ts'

export const CORE = 'ledger'

/** The ledger or a module, with the migrations that the team's database still lacks. */
export interface Outdated {
  name: string
  format: number
  isReadable: boolean
  migrations: readonly string[]
}

/** Refuses a database that a newer client has migrated. */
export async function outdatedIn(
  db: Kysely<TeamSchema>,
  modules: readonly ModuleStorage[],
  address: string,
): Promise<Outdated[]> {
  // `to_regclass` answers from a cache, which misses a table that was made while this waited for the lock.
  const { rows } = await sql`select 1 from pg_tables where schemaname = 'interkit' and tablename = 'formats'`.execute(
    db,
  )
  const stored = rows.length === 0 ? [] : await db.withSchema('interkit').selectFrom('formats').selectAll().execute()
  const subjects = [
    { name: CORE, migrations: TEAM_MIGRATIONS, oldestReadable: 1 },
    ...modules.flatMap(({ name, team }) => (team ? { name, ...team } : [])),
  ]
  return subjects.flatMap(({ name, migrations, oldestReadable = migrations.length }) => {
    const format = stored.find((row) => row.name === name)?.format ?? 0
    if (format > migrations.length) throw newer(address, `${name} format ${format}`, migrations.length)
    const isReadable = format >= oldestReadable
    return format === migrations.length ? [] : { name, format, isReadable, migrations: migrations.slice(format) }
  })
}

/** Call it in a write transaction, which makes all of it happen or none. */
export async function migrateTeam(db: Kysely<TeamSchema>, outdated: readonly Outdated[]): Promise<void> {
  if (outdated.length === 0) return
  const { rows } = await sql<{ owner: string; isMember: boolean }>`
    select pg_get_userbyid(nspowner) as owner, pg_has_role(nspowner, 'member') as is_member
    from pg_namespace where nspname = 'interkit'`.execute(db)
  const [schema] = rows
  if (schema === undefined) await sql`create schema interkit`.execute(db)
  // The tables then belong to the schema's owner, and not to whichever of its members pushed first.
  else if (schema.isMember) await sql`select set_config('role', ${schema.owner}, true)`.execute(db)

  await sql`create table if not exists formats (name text primary key, format integer not null)`.execute(db)
  for (const { name, format, migrations } of outdated) {
    const altered = name === CORE && format > 0 ? ALTERED_TABLES.slice(format).flat() : []
    for (const table of new Set(altered)) {
      await sql`create table ${sql.id(`${table}_format_${format}`)} as table ${sql.id(table)}`.execute(db)
    }
    for (const migration of migrations) await sql.raw(migration).execute(db)
    const current = { name, format: format + migrations.length }
    await db
      .insertInto('formats')
      .values(current)
      .onConflict((conflict) => conflict.column('name').doUpdateSet(current))
      .execute()
  }
}
