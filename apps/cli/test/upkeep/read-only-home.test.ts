import { spawnSync } from 'node:child_process'
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacks, readTree, tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY } from '../support/history.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

/** Root ignores permissions unless it gives that right up. */
const AS_USER = process.getuid?.() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : []
const obeysPermissions = AS_USER.length === 0 || spawnSync(AS_USER[0], [AS_USER[1], 'true']).status === 0

const FORMAT_1 = new URL('../../../../test/formats/1/', import.meta.url)
const NEWS = { 'app/new.jsonl': jsonl(reply('new', { input: 1e6, sessionId: 'new' })) }
const ALLOW = /sandbox\.filesystem\.allowWrite/

function setModes(home, mode) {
  for (const path of ['', ...readdirSync(home, { recursive: true })]) chmodSync(join(home, path), mode)
}

/** Takes away the right to write the home, and gives ways to run commands without it. */
function lock(machine) {
  const TMPDIR = tempFolder()
  const unlock = () => setModes(machine.home, 0o700)
  setModes(machine.home, 0o500)
  onTestFinished(unlock)
  const run = (line) => machine.start([...AS_USER, ...INTERKIT, ...line.split(' ')], { TMPDIR }).done
  async function json(line) {
    const { code, stdout, stderr } = await run(`${line} --json`)
    expect(code, `${line}: ${stderr}`).toBe(0)
    return JSON.parse(stdout)
  }
  return { run, json, unlock, TMPDIR }
}

async function synced() {
  const machine = createMachine(HISTORY)
  await machine.output('sync')
  return machine
}

/** The last sync is in the log alone, as while another program has the ledger open. */
async function withLog() {
  const machine = await synced()
  const other = new Database(machine.database)
  onTestFinished(() => other.close())
  other.pragma('user_version')
  writeTree(machine.projects, { 'app/gone.jsonl': jsonl(reply('gone', { input: 5e6, sessionId: 'gone' })) })
  await machine.output('sync')
  rmSync(join(machine.projects, 'app/gone.jsonl'))
  return machine
}

const HOMES = {
  'no ledger yet': () => {
    const machine = createMachine(HISTORY)
    mkdirSync(machine.home)
    return machine
  },
  'changed prices': async () => {
    const machine = await synced()
    machine.deleteTranscripts()
    machine.configure({ prices: { 'claude-haiku-4-5': { input: 7 } } })
    return machine
  },
  'a log': withLog,
  'a log without its -shm file': async () => {
    const [open, machine] = [await withLog(), createMachine()]
    expect(spawnSync('cp', ['-r', open.home, machine.home]).status).toBe(0)
    rmSync(`${machine.database}-shm`)
    return machine
  },
  'a ledger of format 1': () => {
    const machine = createMachine()
    cpSync(new URL('home', FORMAT_1), machine.home, { recursive: true })
    writeTree(machine.home, { 'ledger.db': gunzipSync(readFileSync(new URL('ledger.db.gz', FORMAT_1))) })
    return machine
  },
}

describe.skipIf(lacks("util-linux's setpriv", obeysPermissions))('a read-only home', () => {
  test.for(Object.keys(HOMES))('with %s gives the figures of a home that can be written', async (kind) => {
    const machine = await HOMES[kind]()
    writeTree(machine.projects, NEWS)
    await machine.output('track record pending 3')
    const locked = lock(machine)
    const [usage, metric] = [await locked.json('usage --by session'), await locked.json('track metric pending')]
    expect(readdirSync(locked.TMPDIR)).toEqual([])
    expect(usage.readOnly).toMatchObject({ filesRead: expect.any(Number), message: expect.stringMatching(ALLOW) })
    expect(usage.readOnly.lastStoredAt === null).toBe(kind === 'no ledger yet')
    expect(usage.rows.map(({ key }) => key)).toEqual(
      expect.arrayContaining(kind.includes('log') ? ['new', 'gone'] : ['new']),
    )

    locked.unlock()
    expect({ ...usage, readOnly: undefined }).toEqual(await machine.json('usage --by session'))
    expect({ ...metric, readOnly: undefined }).toEqual(await machine.json('track metric pending'))
  })

  test('answers every report, and says how fresh it is', async () => {
    const machine = await synced()
    machine.configure({ budgets: { session: { usd: 1000 } } })
    writeTree(machine.projects, NEWS)
    writeTree(machine.root, { 'interstat-bead-new': 'shop-1' })
    const { run, json } = lock(machine)
    const reports = ['report', 'agents', 'fanout', 'tools', 'waste', 'session', 'track status', 'dashboard']
    for (const line of [...reports, 'budget --session new', 'push --dry-run'])
      expect((await json(line)).readOnly, line).toMatchObject({ filesRead: 1 })
    for (const line of ['forget --session new', 'prices', 'claude reviewer-model']) await json(line)
    expect(await json('context show --session new')).toMatchObject({ bead: 'shop-1' })
    expect(await run('cost-query aggregate')).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\[/) })
    expect((await run('report')).stderr).toMatch(
      /^The ledger is read-only here, so nothing was stored\. It was last updated .* ago, and 1 transcript was read just now/,
    )
    expect(await json('status')).toMatchObject({ filesPending: 1, backups: { count: 1 }, readOnly: {} })
    expect((await run('status')).stdout).toMatch(ALLOW)
  })

  test('is backed up to a file elsewhere, with what no sync has stored', async () => {
    const [machine, other] = [await synced(), createMachine()]
    writeTree(machine.projects, NEWS)
    const { json } = lock(machine)
    const { path } = await json('backup mine.db')
    await other.output(`restore ${path}`)
    expect((await other.json('usage')).totals).toEqual((await json('usage')).totals)
  })

  test('refuses what would have to be stored, and names the setting', async () => {
    const [machine, other] = [await synced(), await synced()]
    writeTree(machine.root, { 'metrics.json': JSON.stringify({ metrics: [{ name: 'm', direction: 'higher' }] }) })
    const { run } = lock(machine)
    for (const line of [
      ...['sync', 'sync --background', 'backup', 'restore', 'forget --session s1 --yes', `merge ${other.database}`],
      ...['push postgres://127.0.0.1:1/team', 'track baseline-snapshot', 'track define metrics.json'],
      'context set --bead b --session s1',
    ]) {
      const result = await run(line)
      expectRefusal(result, ALLOW)
      expect(result.stderr).not.toContain('INTERKIT_HOME')
    }
    const { code, stdout } = await run('track record m 1 --json')
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({
      code: 0,
      reason: 'not-writable',
      message: expect.stringMatching(ALLOW),
    })
  })

  test('leaves the journal alone where only the ledger is read-only', async () => {
    const machine = await synced()
    await machine.output('track record pending 3')
    const { json, unlock } = lock(machine)
    unlock()
    chmodSync(machine.database, 0o400)
    const before = readTree(machine.home)
    expect((await json('track metric pending')).readOnly).toBeDefined()
    expect(readTree(machine.home)).toEqual(before)
  })

  test.for([
    ['is missing', (path) => rmSync(path)],
    ['has been emptied', (path) => truncateSync(path)],
    ['is damaged', (path) => writeTree('/', { [path]: readFileSync(path).fill(0, 8192, 16384) })],
  ])('does not hide that the ledger %s', async ([state, harm]) => {
    const machine = await synced()
    harm(machine.database)
    expectRefusal(await lock(machine).run('usage'), new RegExp(`ledger.db ${state}.*interkit restore`))
  })
})
