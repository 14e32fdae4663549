// A real PostgreSQL in a temporary folder, for the tests and the benchmark.

import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import pg from 'pg'

const DEBIAN = '/usr/lib/postgresql'

/** The folder of PostgreSQL's programs, if the system has them. Debian keeps them off PATH. */
export const POSTGRES = [
  ...(process.env.PATH ?? '').split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
].find((folder) => ['initdb', 'pg_ctl', 'pg_dump'].every((program) => existsSync(join(folder, program))))

export const PASSWORD = 'hunter2-secret'

/** It sorts text by language where it can, as most servers do, so that a query which depends on the order shows. */
export async function startPostgres(settings = { fsync: 'off' }) {
  const folder = mkdtempSync(join(tmpdir(), 'interkit-postgres-'))
  const port = await freePort()
  // PostgreSQL refuses to run as root.
  const account = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {}
  const run = (program, ...args) =>
    execFileSync(join(POSTGRES, program), ['-D', join(folder, 'data'), ...args], {
      ...account,
      cwd: folder,
      stdio: 'pipe',
    })
  const options = Object.entries({ port, listen_addresses: '127.0.0.1', unix_socket_directories: folder, ...settings })
  const start = () =>
    run(
      'pg_ctl',
      '-w',
      '-l',
      join(folder, 'log'),
      '-o',
      options.map(([name, value]) => `-c ${name}=${value}`).join(' '),
      'start',
    )
  const crash = () => run('pg_ctl', '-w', '-m', 'immediate', 'stop')

  chmodSync(folder, 0o777)
  writeFileSync(join(folder, 'password'), PASSWORD, { mode: 0o644 })
  run(
    'initdb',
    '-U',
    'admin',
    '-A',
    'scram-sha-256',
    '--pwfile',
    join(folder, 'password'),
    '--no-sync',
    '-E',
    'UTF8',
    '--locale=C',
    '--locale-provider=icu',
    '--icu-locale=en',
  )
  start()

  const urlOf = (database, user = 'admin') => `postgres://${user}:${PASSWORD}@127.0.0.1:${port}/${database}`
  let databases = 0
  return {
    folder,
    port,
    start,
    crash,
    async createDatabase() {
      const name = `team${databases++}`
      await query(urlOf('postgres'), `create database ${name}`)
      return urlOf(name)
    },
    remove() {
      crash()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}

/** The rows of the last statement. */
export async function query(url, text) {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return [await client.query(text)].flat().at(-1).rows
  } finally {
    await client.end()
  }
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}
