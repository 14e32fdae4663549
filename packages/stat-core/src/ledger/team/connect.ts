import { Socket } from 'node:net'
import { CamelCasePlugin, Kysely, PostgresDialect, sql } from 'kysely'
import { InterkitError } from '../../support/error.ts'
import { displayAddress } from './address.ts'
import { explainTeamFailure, isUnanswered } from './failures.ts'
import type { TeamSchema } from './schema.ts'

/** A team's PostgreSQL database. */
export interface Team {
  /** Without the password. */
  address: string
  /** Runs queries on one snapshot. */
  read<T>(work: (db: Kysely<TeamSchema>) => Promise<T>): Promise<T>
  /** Runs statements in one transaction, while no other machine writes. */
  write<T>(work: (db: Kysely<TeamSchema>) => Promise<T>): Promise<T>
  close(): Promise<void>
}

const CONNECT_TIMEOUT_MS = 15_000
/** Twice the longest wait for the writers' lock. A `query_timeout` in the URL outranks it. */
const ANSWER_TIMEOUT_MS = 600_000
const LONGEST_TIMER_MS = 2 ** 31 - 1
/** "IKIT", which names the lock that writers share. */
const WRITERS_LOCK = 0x494b4954

// Each lasts for one transaction, so that a pooler may hand the connection on.
const SETTINGS = 'set local search_path = interkit; set local jit = off; set local extra_float_digits = 1'
// A laptop that sleeps in the middle of a push must not keep the lock from the others.
const WRITER_SETTINGS = `set local idle_in_transaction_session_timeout = '60s'; set local lock_timeout = '5min'; select pg_advisory_xact_lock(${WRITERS_LOCK})`

/** It connects on first use, and again after a connection is lost. */
export async function teamAt(url: string): Promise<Team> {
  const address = displayAddress(url)
  checkTimeouts(url)
  const { Client, Pool, types } = await loadDriver()
  try {
    checkPort(new Client({ connectionString: url }).port)
  } catch (cause) {
    throw explainTeamFailure(cause, address)
  }
  // The driver leaves its socket open when it has no password to give, which would keep the process alive.
  let socket: Socket | undefined
  const { INT8, NUMERIC } = types.builtins
  const pool = new Pool({
    connectionString: url,
    stream: () => {
      socket?.destroy()
      socket = new Socket()
      return socket
    },
    max: 1,
    allowExitOnIdle: true,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: CONNECT_TIMEOUT_MS,
    fallback_application_name: 'interkit',
    // The driver gives big integers, and so every count and sum, as text.
    types: { getTypeParser: (id: number) => (id === INT8 || id === NUMERIC ? Number : types.getTypeParser(id)) },
  })
  // The query that a lost connection breaks reports it. Unheard, these events would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  const db = new Kysely<TeamSchema>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ underscoreBeforeDigits: true })],
  })

  // The rollback, and every later query, would wait behind the one that got no answer.
  function hangUpIfSilent(cause: unknown): void {
    if (isUnanswered(cause)) socket?.destroy()
  }

  async function inTransaction<T>(setUp: string, work: (db: Kysely<TeamSchema>) => Promise<T>): Promise<T> {
    let failure: unknown
    try {
      return await db.transaction().execute((transaction) =>
        sql
          .raw(setUp)
          .execute(transaction)
          .then(() => work(transaction))
          .catch((cause) => {
            failure = cause
            hangUpIfSilent(cause)
            throw cause
          }),
      )
    } catch (cause) {
      hangUpIfSilent(cause)
      // On a lost connection the rollback fails too, and its error would hide the reason.
      throw explainTeamFailure(failure ?? cause, address)
    }
  }

  return {
    address,
    read: (work) => inTransaction(`set transaction isolation level repeatable read, read only; ${SETTINGS}`, work),
    write: (work) =>
      inTransaction(`set transaction isolation level read committed; ${SETTINGS}; ${WRITER_SETTINGS}`, work),
    close: () => db.destroy().finally(() => socket?.destroy()),
  }
}

/** With a bad one, the driver's pool never closes. */
function checkPort(port: number): void {
  if (port > 0 && port < 65_536) return
  throw new InterkitError('INVALID_INPUT', "The database's port, in the URL or PGPORT, must be from 1 to 65535.")
}

/** The driver hands it to a timer unchecked, so with 0 or too much, every query would time out at once. */
function checkTimeouts(url: string): void {
  const given = new URLSearchParams(/\?([^#]*)/.exec(url)?.[1]).getAll('query_timeout')
  if (given.map(Number).every((ms) => ms >= 1 && ms <= LONGEST_TIMER_MS)) return
  throw new InterkitError(
    'INVALID_INPUT',
    `The URL's query_timeout must be from 1 to ${LONGEST_TIMER_MS} milliseconds.`,
  )
}

async function loadDriver(): Promise<typeof import('pg').default> {
  try {
    return (await import('pg')).default
  } catch (cause) {
    throw new InterkitError('DRIVER_MISSING', "A team's database needs pg. Add it with `npm install pg`.", { cause })
  }
}
