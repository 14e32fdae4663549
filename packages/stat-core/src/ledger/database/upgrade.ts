import { mkdirSync, rmSync } from 'node:fs'
import { basename } from 'node:path'
import { backupFolder, inBackupFolder, timeInName } from '../backups/folder.ts'
import type { ModuleStorage } from '../modules/module.ts'
import { readSetting, writeSetting } from '../store/settings.ts'
import { backUp, removeDrafts } from './backup.ts'
import { type Connection, whenUnlocked } from './driver.ts'
import { damaged, explainUnwritten, newer } from './failures.ts'
import { MIGRATIONS } from './migrations.ts'

/** "IKIT" in SQLite's header, which tells a ledger from anyone else's database. */
const APPLICATION_ID = 0x494b4954
const TELLING_TABLES = ['settings', 'modules', 'journal_cursors', 'requests', 'usage_buckets', 'lineage_links']

/** Refuses another program's database, and a newer ledger. A new database has format 0. */
export function formatOf(connection: Connection, path: string, { mayLackRows = false } = {}): number {
  const [applicationId, version, objects] = headerOf(connection)
  const isUnmarked = applicationId === 0 && version === 0
  if (isUnmarked && objects === 0) return 0
  const format = applicationId === APPLICATION_ID ? version : isUnmarked ? formatOfDump(connection) : null
  if (format === null) throw damaged(path, "is another program's database")
  if (format > MIGRATIONS.length) throw newer(path, `format ${format}`, MIGRATIONS.length)
  if (isUnmarked && !mayLackRows && lacksRows(connection)) throw damaged(path, 'was rebuilt without some of its rows')
  return format
}

function headerOf(connection: Connection): [applicationId: number, version: number, objects: number] {
  return connection
    .prepare('select *, (select count(*) from sqlite_schema) from pragma_application_id, pragma_user_version')
    .raw()
    .get() as [number, number, number]
}

/** `sqlite3 .dump` leaves the header's marks out. Format 1 had no setting that repeats them. */
function formatOfDump(connection: Connection): number | null {
  const tables = connection.prepare('select name from sqlite_schema').pluck().all()
  if (!TELLING_TABLES.every((table) => tables.includes(table))) return null
  return Number(readSetting(connection, 'format') ?? 1)
}

/** The dump of a damaged file skips the bad pages, and what is built from it passes SQLite's checks. */
function lacksRows(connection: Connection): boolean {
  const disagreement = connection.prepare(`
    select 1 where (select total(requests) from requests) <> (select total(requests) from usage_buckets)
      or exists (select 1 from requests where run_id not in (select id from runs))`)
  return disagreement.get() !== undefined
}

/** Brings the ledger and its modules to their current formats, all or none. What is stored is copied first. */
export async function upgrade(
  connection: Connection,
  path: string,
  modules: readonly ModuleStorage[],
  { isCopy = false } = {},
): Promise<void> {
  const [applicationId, version] = headerOf(connection)
  const isCurrent = applicationId === APPLICATION_ID && version === MIGRATIONS.length
  if (isCurrent && outdatedModules(connection, modules, path).length === 0) return
  // Held from before the copy, so that it lacks nothing, and so that of several processes only one makes it.
  await whenUnlocked(connection, () => connection.exec('begin immediate'))
  let copy: string | undefined
  try {
    // Asked again under the lock: another process may have done it meanwhile.
    const format = formatOf(connection, path)
    const outdated = format === 0 ? [] : outdatedModules(connection, modules, path)
    const altersStored = (format > 0 && format < MIGRATIONS.length) || outdated.some((module) => module.format > 0)
    if (altersStored && !isCopy) copy = await keepCopy(path, format)

    for (const migration of MIGRATIONS.slice(format)) connection.exec(migration)
    // A dump may lack other rows than requests, so the transcripts are read again.
    if (applicationId !== APPLICATION_ID) connection.exec('delete from sources')
    connection.pragma(`application_id = ${APPLICATION_ID}`)
    connection.pragma(`user_version = ${MIGRATIONS.length}`)
    writeSetting(connection, 'format', String(MIGRATIONS.length))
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
  const folder = backupFolder(path)
  const copy = inBackupFolder(path, `format-${format}.${timeInName(Date.now())}.db`)
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    removeDrafts(folder, `${basename(path)}.format-`)
    await backUp(path, copy)
    return copy
  } catch (cause) {
    throw explainUnwritten(cause, path, `${path} needs upgrading, but the copy that comes first`, folder)
  }
}

export function refuseNewerModules(connection: Connection, modules: readonly ModuleStorage[], path: string): void {
  outdatedModules(connection, modules, path)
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
