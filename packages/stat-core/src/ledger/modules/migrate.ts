import type { Connection } from '../database/driver.ts'
import { newer } from '../database/failures.ts'
import type { LedgerModule } from './module.ts'

/** The modules that are new to this ledger or behind, each with its stored format. Refuses one that is ahead. */
export function outdatedModules(
  connection: Connection,
  modules: readonly LedgerModule[],
  path: string,
): (Pick<LedgerModule, 'name' | 'migrations'> & { format: number })[] {
  const storedFormat = connection.prepare('select format from modules where name = ?').pluck()
  return modules.flatMap(({ name, migrations }) => {
    const stored = storedFormat.get(name) as number | undefined
    const format = stored ?? 0
    if (format > migrations.length) throw newer(path, `${name} format ${format}`, migrations.length)
    return stored === migrations.length ? [] : { name, migrations, format }
  })
}

/** Call it in a write transaction. The tables of modules that are left out stay as they are. */
export function migrateModules(connection: Connection, modules: readonly LedgerModule[], path: string): void {
  for (const { name, migrations, format } of outdatedModules(connection, modules, path)) {
    for (const migration of migrations.slice(format)) connection.exec(migration)
    connection
      .prepare('insert into modules (name, format) values (?, ?) on conflict do update set format = excluded.format')
      .run(name, migrations.length)
  }
}
