import { statSync } from 'node:fs'
import { InterkitError } from '../../support/error.ts'
import type { Connection } from '../database/driver.ts'
import { newer } from '../database/failures.ts'
import { readDatabaseCopy } from '../database/foreign.ts'
import { MIGRATIONS } from '../database/migrations.ts'
import { formatOf } from '../database/upgrade.ts'
import type { ModuleStorage } from '../modules/module.ts'

/** Another ledger's copy, checked and at the current format. */
export interface OtherLedger {
  connection: Connection
  /** The modules that have tables in it. */
  modules: string[]
}

export function readOtherLedger<T>(
  path: string,
  { database, modules }: { database: string; modules: readonly ModuleStorage[] },
  read: (other: OtherLedger) => Promise<T>,
): Promise<T> {
  // Copying it would also drop this process's locks on it.
  if (isSameFile(path, database)) {
    throw new InterkitError('INVALID_INPUT', `${path} is this ledger itself. Name the file from the other machine.`)
  }
  return readDatabaseCopy(path, (connection) => {
    const format = formatOfOther(connection, path)
    if (connection.pragma('integrity_check(1)', { simple: true }) !== 'ok') {
      const message = `${path} is damaged, so nothing was merged. Make a new backup on its machine, and merge that.`
      throw new InterkitError('DATABASE_DAMAGED', message)
    }
    for (const migration of MIGRATIONS.slice(format)) connection.exec(migration)
    const formats = moduleFormats(connection)
    for (const { name, migrations } of modules) {
      const stored = formats.get(name) ?? migrations.length
      if (stored > migrations.length) throw newer(path, `${name} format ${stored}`, migrations.length)
      for (const migration of migrations.slice(stored)) connection.exec(migration)
    }
    return read({ connection, modules: [...formats.keys()] })
  })
}

/** Of the modules that have tables. */
export function moduleFormats(connection: Connection): Map<string, number> {
  return new Map(
    connection.prepare('select name, format from modules where format > 0').raw().all() as [string, number][],
  )
}

function formatOfOther(connection: Connection, path: string): number {
  const refusal = (what: string) =>
    new InterkitError('INVALID_INPUT', `${path} ${what}. Name a ledger.db, or a backup of one.`)
  let format: number
  try {
    format = formatOf(connection, path, { mayLackRows: true })
  } catch (cause) {
    // Its remedy is for one's own ledger.
    throw cause instanceof InterkitError && cause.code === 'DATABASE_DAMAGED'
      ? refusal("is another program's database")
      : cause
  }
  if (format === 0) throw refusal('is empty')
  return format
}

function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => {
    try {
      const { dev, ino } = statSync(path, { bigint: true })
      return `${dev} ${ino}`
    } catch {
      return null
    }
  })
  return a !== null && a === b
}
