import { type Connection, inWriteTransaction } from '../database/driver.ts'
import { newer } from '../database/failures.ts'
import type { LedgerModule } from './module.ts'

/** Brings each module's tables to its current format. The tables of modules that are left out stay as they are. */
export function migrateModules(connection: Connection, modules: readonly LedgerModule[], path: string): void {
  const storedFormat = connection.prepare('select format from modules where name = ?').pluck()

  function pending({ name, migrations }: LedgerModule): readonly string[] {
    const format = (storedFormat.get(name) as number | undefined) ?? 0
    if (format > migrations.length) throw newer(path, `${name} format ${format}`, migrations.length)
    return migrations.slice(format)
  }

  if (modules.every((module) => pending(module).length === 0 && storedFormat.get(module.name) !== undefined)) return
  inWriteTransaction(connection, () => {
    for (const module of modules) {
      // Asked again under the lock: another process may have done it meanwhile.
      for (const migration of pending(module)) connection.exec(migration)
      connection
        .prepare('insert into modules (name, format) values (?, ?) on conflict do update set format = excluded.format')
        .run(module.name, module.migrations.length)
    }
  })
}
