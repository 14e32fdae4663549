import { createRequire } from 'node:module'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode, InterkitError } from '../../support/error.ts'

/** How long a ledger waits for another program's lock. */
export const LOCK_TIMEOUT_MS = 60_000
const RETRY_MS = 20

export type SqlValue = string | number | null

/** The part of better-sqlite3's prepared statement that interkit calls. */
export interface Statement {
  readonly reader: boolean
  run(...values: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint }
  get(...values: unknown[]): unknown
  all(...values: unknown[]): unknown[]
  iterate(...values: unknown[]): IterableIterator<unknown>
  columns(): unknown[]
  raw(): Statement
  pluck(): Statement
}

/** The part of better-sqlite3 that the ledger calls. */
export interface Connection {
  readonly inTransaction: boolean
  prepare(sql: string): Statement
  exec(sql: string): unknown
  pragma(source: string, options?: { simple: boolean }): unknown
  backup(destination: string, options: { progress(): number }): Promise<unknown>
  close(): unknown
}

export type Driver = new (
  path: string,
  options: { timeout: number; fileMustExist?: boolean; readonly?: boolean },
) => Connection

/** Loaded on first use, so that importing the library brings no native code. */
export async function loadDriver(): Promise<Driver> {
  refuseVersionThatCrashes()
  try {
    const { default: Database } = await import('better-sqlite3')
    // The native part loads with the first database.
    new Database(':memory:').close()
    return Database
  } catch (cause) {
    throw new InterkitError('DRIVER_MISSING', whyNotLoaded(cause instanceof Error ? cause : new Error(String(cause))), {
      cause,
    })
  }
}

function whyNotLoaded({ message, stack = '' }: Error): string {
  if (/Cannot find (?:package|module) ['"]better-sqlite3['"]/.test(message)) {
    return 'Opening a ledger needs better-sqlite3. Add it with `npm install better-sqlite3`.'
  }
  if (process.versions.bun !== undefined && message.includes('Bun')) {
    return 'Bun cannot load better-sqlite3 12. Run `bun add better-sqlite3@13`, or open the ledger under Node.'
  }
  // Installed, its own files are in the stack or the message. A bundle has their paths only as functions' names.
  if (!/[\\/]better-sqlite3[\\/][^\s()]*(?::\d|\.node)/.test(stack)) {
    return 'better-sqlite3 was bundled into this program, without its native part. Mark it as external in the bundler, and install it beside the bundle.'
  }
  return `better-sqlite3 is not built for Node ${process.versions.node}. Run \`npm rebuild better-sqlite3\`.`
}

/** Version 13 needs Node-API 10. Without that it still installs, then ends the process with a segmentation fault. */
function refuseVersionThatCrashes(): void {
  const { node, napi } = process.versions
  if (Number(napi) >= 10) return
  const version = installedVersion()
  if (version === null || Number.parseInt(version, 10) < 13) return
  // npm goes by the package's `engines`, which wrongly take in all of Node 22.
  const reinstall = node.startsWith('20.') ? "reinstall the CLI with this Node's npm, or " : ''
  throw new InterkitError(
    'DRIVER_MISSING',
    `better-sqlite3 ${version} needs Node 22.14+ or 23.6+, and this is Node ${node}. Use a newer Node, or get version 12: ${reinstall}run \`npm install better-sqlite3@12\` in a project that depends on interkit.`,
  )
}

function installedVersion(): string | null {
  try {
    return createRequire(import.meta.url)('better-sqlite3/package.json').version
  } catch {
    // Loading it will say what is wrong.
    return null
  }
}

/** Takes the write lock at the start, so that two writers wait for each other and cannot deadlock. */
export function inWriteTransaction<T>(connection: Connection, work: () => T): T {
  connection.exec('begin immediate')
  try {
    const result = work()
    connection.exec('commit')
    return result
  } finally {
    if (connection.inTransaction) connection.exec('rollback')
  }
}

/** Tries until it gets the lock. Unlike SQLite's own waiting, this lets a holder in the same process finish. */
export async function whenUnlocked(connection: Connection, attempt: () => unknown): Promise<void> {
  connection.pragma('busy_timeout = 0')
  try {
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        attempt()
        return
      } catch (cause) {
        if (!errorCode(cause).startsWith('SQLITE_BUSY') || waited >= LOCK_TIMEOUT_MS) throw cause
        await sleep(RETRY_MS)
      }
    }
  } finally {
    connection.pragma(`busy_timeout = ${LOCK_TIMEOUT_MS}`)
  }
}
