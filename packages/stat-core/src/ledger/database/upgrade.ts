import { mkdirSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import type { ModuleStorage } from '../modules/module.ts'
import { backUp, removeDrafts } from './backup.ts'
import { type Connection, whenUnlocked } from './driver.ts'
import { damaged, explainUncopied, newer } from './failures.ts'
import { MIGRATIONS } from './migrations.ts'

/** "IKIT" in SQLite's header, which tells a ledger from anyone else's database. */
const APPLICATION_ID = 0x494b4954

/** Refuses another program's database, and a newer ledger. A new database has format 0. */
export function formatOf(connection: Connection, path: string): number {
  const [applicationId, format, objects] = connection
    .prepare('select *, (select count(*) from sqlite_schema) from pragma_application_id, pragma_user_version')
    .raw()
    .get() as [number, number, number]
  if (applicationId !== APPLICATION_ID && (applicationId !== 0 || format !== 0 || objects > 0)) {
    throw damaged(path, "is another program's database")
  }
  if (format <= MIGRATIONS.length) return format
  throw newer(path, `format ${format}`, MIGRATIONS.length)
}

/** Brings the ledger and its modules to their current formats, all or none. What is stored is copied first. */
export async function upgrade(connection: Connection, path: string, modules: readonly ModuleStorage[]): Promise<void> {
  if (formatOf(connection, path) === MIGRATIONS.length && outdatedModules(connection, modules, path).length === 0)
    return
  // Held from before the copy, so that it lacks nothing, and so that of several processes only one makes it.
  await whenUnlocked(connection, () => connection.exec('begin immediate'))
  let copy: string | undefined
  try {
    // Asked again under the lock: another process may have done it meanwhile.
    const format = formatOf(connection, path)
    const outdated = format === 0 ? [] : outdatedModules(connection, modules, path)
    const altersStored = (format > 0 && format < MIGRATIONS.length) || outdated.some((module) => module.format > 0)
    if (altersStored) copy = await keepCopy(path, format)

    for (const migration of MIGRATIONS.slice(format)) connection.exec(migration)
    connection.pragma(`application_id = ${APPLICATION_ID}`)
    connection.pragma(`user_version = ${MIGRATIONS.length}`)
    migrateModules(connection, modules, path)
    connection.exec('commit')
  } catch (cause) {
    if (connection.inTransaction) connection.exec('rollback')
    // The ledger is as it was, and a copy for every try would fill the disk.
    if (copy !== undefined) rmSync(copy, { force: true })
    throw cause
  }
}

async function keepCopy(path: string, format: number): Promise<string> {
  const folder = join(dirname(path), 'backups')
  const start = `${basename(path)}.format-`
  const copy = join(folder, `${start}${format}.${new Date().toISOString().replace(/[-:.]/g, '')}.db`)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    removeDrafts(folder, start)
    await backUp(path, copy)
    return copy
  } catch (cause) {
    throw explainUncopied(cause, path, folder)
  }
}

/** The modules that are new to this ledger or behind, each with its stored format. Refuses one that is ahead. */
function outdatedModules(
  connection: Connection,
  modules: readonly ModuleStorage[],
  path: string,
): (ModuleStorage & { format: number })[] {
  const storedFormat = connection.prepare('select format from modules where name = ?').pluck()
  return modules.flatMap(({ name, migrations }) => {
    const stored = storedFormat.get(name) as number | undefined
    const format = stored ?? 0
    if (format > migrations.length) throw newer(path, `${name} format ${format}`, migrations.length)
    return stored === migrations.length ? [] : { name, migrations, format }
  })
}

/** Call it in a write transaction. The tables of modules that are left out stay as they are. */
function migrateModules(connection: Connection, modules: readonly ModuleStorage[], path: string): void {
  for (const { name, migrations, format } of outdatedModules(connection, modules, path)) {
    for (const migration of migrations.slice(format)) connection.exec(migration)
    connection
      .prepare('insert into modules (name, format) values (?, ?) on conflict do update set format = excluded.format')
      .run(name, migrations.length)
  }
}
