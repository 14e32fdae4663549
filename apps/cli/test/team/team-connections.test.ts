import { execFileSync, spawn } from 'node:child_process'
import { chownSync, existsSync, statSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { openLedger } from '@interkit/stat-core/ledger'
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest'
import { lacks, writeTree } from '../../../../testing/files.ts'
import { freePort, PASSWORD, query } from '../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { HISTORY, HISTORY_TOTALS } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

const PGBOUNCER = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find((path) => existsSync(path))

async function read(database) {
  const team = await openLedger({ database })
  return team.usage().finally(() => team.close())
}

async function expectRoundTrip(url) {
  await createMachine(HISTORY).output(`push ${url}`)
  expect((await read(url)).totals).toMatchObject(HISTORY_TOTALS)
}

describe.skipIf(lacksPostgres())('a server with TLS', () => {
  const server = usePostgres()
  const TRUSTED = 'sslmode=verify-full&sslrootcert=./server.crt'
  const urlOf = (rest, host = 'localhost') =>
    `postgres://admin:${PASSWORD}@${host}:${server.port}/${rest.replaceAll('./', `${server.folder}/data/`)}`

  beforeAll(async () => {
    const data = join(server.folder, 'data')
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost'
    for (const name of ['server', 'other']) {
      const files = ['-keyout', `${name}.key`, '-out', `${name}.crt`]
      execFileSync('openssl', [...request.split(' '), ...files], { cwd: data, stdio: 'pipe' })
    }
    const { uid, gid } = statSync(data)
    chownSync(join(data, 'server.key'), uid, gid)
    for (const statement of [
      'create database guarded',
      'alter system set ssl = on',
      "alter system set ssl_ca_file = 'server.crt'",
    ])
      await query(urlOf('postgres'), statement)
    writeTree(data, {
      'pg_hba.conf':
        'hostssl postgres all all scram-sha-256\nhostssl guarded all all scram-sha-256 clientcert=verify-ca\n',
    })
    server.crash()
    server.start()
  }, 60_000)

  test('takes a push with a client certificate', () =>
    expectRoundTrip(urlOf(`guarded?${TRUSTED}&sslcert=./server.crt&sslkey=./server.key`)))

  test.each([
    ['postgres', /add sslmode=verify-full/],
    ['postgres?sslmode=verify-full', /self.signed.*Set the URL's sslrootcert/],
    ['postgres?sslmode=verify-full&sslrootcert=./none.crt', /Check the paths/],
    ['postgres?sslmode=verify-full&sslrootcert=system', /Leave sslrootcert out/],
    [`template1?${TRUSTED}`, /away: ask its administrator/],
    [`guarded?${TRUSTED}`, /sslcert and sslkey/],
    [
      `guarded?${TRUSTED}&sslcert=./server.crt&sslkey=./other.key`,
      /guarded: key values mismatch\. .*sslcert and sslkey/,
    ],
  ])('names the remedy for /%s', async (rest, remedy) => {
    await expect(read(urlOf(rest))).rejects.toThrow(remedy)
  })

  test('names the remedy for a host that its certificate does not list', async () => {
    await expect(read(urlOf(`postgres?${TRUSTED}`, '127.0.0.1'))).rejects.toThrow(/use a host name/)
  })
})

describe.skipIf(lacksPostgres() || lacks('PgBouncer', PGBOUNCER !== undefined))('a pooler', () => {
  const server = usePostgres()
  let pooler: ReturnType<typeof spawn>
  let port: number
  const urlOf = (rest) => `postgres://admin:${PASSWORD}@127.0.0.1:${port}/${rest}`

  beforeAll(async () => {
    port = await freePort()
    const target = `host=127.0.0.1 port=${server.port}`
    const settings = [
      '[databases]',
      `work = ${target} dbname=postgres`,
      `by_statement = ${target} dbname=postgres pool_mode=statement`,
      `dropped = ${target}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = scram-sha-256',
      'auth_file = users',
      'pool_mode = transaction',
    ]
    writeTree(server.folder, { 'pooler.ini': `${settings.join('\n')}\n`, users: `"admin" "${PASSWORD}"\n` })
    // Like PostgreSQL, it refuses to run as root.
    const { uid, gid } = statSync(join(server.folder, 'data'))
    pooler = spawn(PGBOUNCER, ['pooler.ini'], { cwd: server.folder, uid, gid, stdio: 'ignore' })
    await vi.waitFor(() => query(urlOf('work'), 'select 1'), 30_000)
  }, 60_000)
  afterAll(() => void pooler.kill('SIGKILL'))

  test('passes on a push and a report in transaction mode', () => expectRoundTrip(urlOf('work')))

  test.each([
    ['by_statement', /pool_mode to transaction/],
    ['misspelt', /one that the pooler lists/],
    ['dropped', /Check the URL's user, password and database/],
    ['work?statement_timeout=5000', /Take it out of the URL/],
    ['work?sslmode=verify-full', /sslmode=disable/],
  ])('names the remedy for /%s, and does not say to wait', async (rest, remedy) => {
    await expect(read(urlOf(rest))).rejects.toMatchObject({
      code: 'DATABASE_REFUSED',
      message: expect.stringMatching(remedy),
    })
  })
})
