import { execFileSync, spawnSync } from 'node:child_process'
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { lacks, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine, expectRefusal } from '../support/machine.ts'

const lacksSqlite = lacks('sqlite3', spawnSync('sqlite3', ['-version']).status === 0)
const session = (name, requests) => ({
  [`app/${name}.jsonl`]: jsonl(
    ...Array.from({ length: requests }, (_, n) => reply(`${name}-${n}`, { sessionId: name, input: 9 })),
  ),
})
const requestsOf = async (machine) => (await machine.json('usage')).totals.requests
const backupsOf = ({ home }) => readdirSync(join(home, 'backups')).filter((name) => name.endsWith('.db'))

/** Its ledger is the only place that has 300 requests. */
async function withOnlyCopy() {
  const machine = createMachine(session('old', 300))
  await machine.output('sync')
  machine.deleteTranscripts()
  return machine
}

function zeroPageOfRequests(database) {
  const connection = new Database(database)
  const page = connection.prepare("select rootpage from sqlite_schema where name = 'requests'").pluck().get()
  connection.close()
  writeFileSync(database, readFileSync(database).fill(0, (page - 1) * 8192, page * 8192))
}

test.for([
  ['is missing', (database) => rmSync(database)],
  ['has been emptied', (database) => writeFileSync(database, '')],
  ['is damaged', zeroPageOfRequests],
  ['is damaged', (database) => writeFileSync(database, readFileSync(database).subarray(0, 100_000))],
  ['is damaged or is not a database', (database) => writeFileSync(database, 'hello')],
])('a ledger that %s is refused, and comes back whole', async ([what, damage]) => {
  const machine = await withOnlyCopy()
  await machine.output('track record pass_rate 1')
  await machine.output('sync')
  writeTree(machine.projects, session('new', 3))
  damage(machine.database)
  const broken = existsSync(machine.database) ? readFileSync(machine.database) : null

  for (const command of ['sync', 'usage', 'status'])
    expectRefusal(await machine.run(command), new RegExp(`ledger.db ${what}.*Run \`interkit restore\``))
  const restored = await machine.json('restore')
  expect(restored).toMatchObject({ outcome: 'restored', restoredRequests: 300, requests: 303 })
  expect(broken === null ? restored.setAside === null : readFileSync(restored.setAside).equals(broken)).toBe(true)
  expect((await machine.json('track status')).metrics).toContainEqual(expect.objectContaining({ name: 'pass_rate' }))
  expect(await machine.output('restore')).toContain('The ledger is sound and holds 303 requests')
})

test.for([
  ['a backup', (machine) => join(machine.home, 'backups', backupsOf(machine)[0])],
  ['a plain copy', (machine) => machine.database],
])('%s put back by hand is not spoilt by the log of a crash', async ([, original]) => {
  const machine = await withOnlyCopy()
  const copy = join(machine.root, 'copy.db')
  copyFileSync(original(machine), copy)
  writeTree(machine.projects, session('new', 900))
  await machine.output('sync')
  const crash = `const db = new (require('better-sqlite3'))(process.argv[1])
    db.exec("update requests set branch = 'crash' where rowid > 1000")
    process.kill(process.pid, 'SIGKILL')`
  spawnSync(process.execPath, ['-e', crash, machine.database], { cwd: import.meta.dirname })
  expect(readFileSync(`${machine.database}-wal`).length).toBeGreaterThan(0)

  copyFileSync(copy, machine.database)
  expect(await requestsOf(machine)).toBe(1200)
  expect((await machine.json('status')).stored.requests).toBe(1200)
})

test.skipIf(lacksSqlite)('a ledger rebuilt from a dump opens', async () => {
  const machine = await withOnlyCopy()
  const dump = execFileSync('sqlite3', [machine.database, '.dump'])
  rmSync(machine.database)
  execFileSync('sqlite3', [machine.database], { input: dump })
  expect(await requestsOf(machine)).toBe(300)
})

test('a backup of your own moves history to a new home', async () => {
  const machine = await withOnlyCopy()
  const { path, requests } = await machine.json('backup mine.db')
  expect([path, requests]).toEqual([join(machine.root, 'mine.db'), 300])
  expectRefusal(await machine.run(`backup ${machine.database}`), /is the ledger itself/)
  writeTree(machine.root, { 'notes.txt': 'Mine' })
  expectRefusal(await machine.run('backup notes.txt'), /exists, and is not a backup/)
  expectRefusal(await machine.run('backup no/where.db'), /There is no folder/)

  const other = createMachine(session('new', 3))
  expectRefusal(await other.run('restore'), /no sound backup/)
  expectRefusal(
    await other.run(`restore ${join(machine.root, 'notes.txt')}`),
    /is not a ledger, so nothing was restored/,
  )
  expect(await requestsOf(other)).toBe(3)
  expect(await other.output(`restore ${path}`)).toMatch(/Restored 300 requests[\s\S]*3 more requests[\s\S]*is kept as/)
})

test('with no backup left, starting again takes a flag', async () => {
  const machine = createMachine(session('old', 3))
  await machine.output('sync')
  for (const name of backupsOf(machine)) rmSync(join(machine.home, 'backups', name))
  rmSync(machine.database)
  expectRefusal(await machine.run('report'), /It has no backup.*`interkit restore --afresh`/)
  expectRefusal(await machine.run('restore'), /use --afresh/)
  expect(await machine.output('restore --afresh')).toContain('Started a new ledger, with the 3 requests')
})

test("a large ledger's backup finishes after the command has", async () => {
  const machine = createMachine(session('large', 12_000))
  await machine.output('sync')
  await vi.waitFor(async () => expect((await machine.json('status')).backups.count).toBe(1), { timeout: 60_000 })
  expect(await machine.output('status')).toMatch(/Backups +1 in .*backups \([\d.]+ MB\)/)
})

test('a fault in the config does not stop a restore', async () => {
  const machine = await withOnlyCopy()
  writeTree(machine.home, { 'config.json': '{"plan":"max",}', 'ledger.db': '' })
  expect(await machine.json('restore')).toMatchObject({ requests: 300 })
})

test('a home from before there were backups is not started afresh in silence', async () => {
  const machine = await withOnlyCopy()
  rmSync(join(machine.home, 'backups'), { recursive: true })
  writeFileSync(machine.database, '')
  expectRefusal(await machine.run('usage'), /has been emptied.*It has no backup/)
  rmSync(machine.database)
  expectRefusal(await machine.run('sync'), /is missing.*--afresh/)
  await machine.output('restore --afresh')
  expect(await requestsOf(machine)).toBe(0)
})

test.skipIf(lacksSqlite)("the manual's recipe rescues the good pages of a damaged ledger", async () => {
  const machine = await withOnlyCopy()
  const connection = new Database(machine.database)
  const leaf = "select pageno, ncell from dbstat where name = 'requests' and pagetype = 'leaf'"
  const { pageno, ncell } = connection.prepare(leaf).get()
  connection.close()
  writeFileSync(machine.database, readFileSync(machine.database).fill(0, (pageno - 1) * 8192, pageno * 8192))
  const { setAside } = await machine.json('restore --afresh')
  const manual = readFileSync(new URL('../../../../docs/reference/keeping.md', import.meta.url), 'utf8')
  const recipe = /^sqlite3 \S+ (\.dump .*)$/m.exec(manual)[1]
  execFileSync('sh', ['-c', `sqlite3 "$0" ${recipe}`, setAside], { cwd: machine.root })
  await machine.output(`merge ${join(machine.root, 'rescued.db')}`)
  expect(await requestsOf(machine)).toBe(300 - ncell)
  for (const command of ['usage', 'status']) {
    const { stdout, stderr } = await machine.run(command)
    expect(stdout + stderr).toContain('The ledger lacks history that a backup holds')
  }
})
