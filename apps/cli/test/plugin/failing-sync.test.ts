import { existsSync, readFileSync, rmSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { expectRefusal, INTERKIT } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const M = 1_000_000

/** The plugin with its CLI, after one session that was stored. */
async function installed(config = {}) {
  const machine = withPlugin()
  const { home, fire, statusLine } = machine
  const useCli = (script) => writeTree(home, { 'cli.json': JSON.stringify({ node: INTERKIT[0], script }) })
  const settled = () =>
    vi.waitUntil(
      async () => !existsSync(join(home, 'state/sync-started')) || /did not finish/.test(await statusLine()),
      {
        timeout: 60_000,
      },
    )
  async function fireAndSync(event, env = {}) {
    const { systemMessage } = await fire(event, {}, env)
    await settled()
    return systemMessage
  }
  useCli(INTERKIT[1])
  machine.configure(config)
  machine.spend(M, { gitBranch: 'AB-1' })
  await machine.output('sync')
  return {
    ...machine,
    useCli,
    start: (env = {}) => fireAndSync('SessionStart', env),
    end: (env = {}) => fireAndSync('SessionEnd', env),
    async expectHealthy() {
      expect(await statusLine()).not.toContain('⚠')
      expect(await fire('SessionStart')).toEqual({})
      expect((await machine.json('status')).syncProblem).toBe(null)
    },
  }
}

function inLedger({ database }, work) {
  const connection = new Database(database)
  try {
    return work(connection)
  } finally {
    connection.close()
  }
}

test.each([
  ['config.json', '{"plan":"max",}', /not valid JSON/],
  ['config.json', '{"timezone":"Mars/Olympus"}', /"timezone" must be/],
  ['prices.json', '{', /is damaged/],
])(
  'with %s as %s, requests are stored, history keeps its prices and beads, and all is told',
  async (file, text, why) => {
    const config = { prices: { 'claude-haiku-4-5': { input: 7 } }, beadPattern: '(AB-1)' }
    const machine = await installed(config)
    const snapshot = () => readFileSync(join(machine.home, 'snapshot.json'), 'utf8')
    const before = snapshot()
    writeTree(machine.home, { [file]: text })
    machine.spend(M, { gitBranch: 'AB-1' })
    await machine.end()

    const rows = inLedger(machine, (db) => db.prepare('select input_cost, bead from requests order by key').raw().all())
    expect(rows).toEqual([
      [7e9, 'AB-1'],
      [expect.any(Number), 'AB-1'],
    ])
    expect(snapshot()).toBe(before)
    expect(await machine.statusLine()).toMatch(/^⚠ bad config: run `interkit status` · \$/)
    for (const _ of [1, 2]) expect(await machine.start()).toMatch(why)

    machine.spend(M, { gitBranch: 'AB-1' })
    expectRefusal(await machine.run('usage'), /New requests are stored all the same/)
    machine.deleteTranscripts()
    rmSync(join(machine.home, file))
    machine.configure(config)
    expect(await machine.statusLine()).not.toContain('⚠')
    expect(await machine.costsBy('bead')).toEqual({ 'AB-1': 21 })
    await machine.expectHealthy()
  },
)

test('a ledger that cannot be opened is told of at every start, until a sync works', async () => {
  const machine = await installed()
  const format = inLedger(machine, (db) => db.pragma('user_version', { simple: true }))
  inLedger(machine, (db) => db.pragma('user_version = 99'))
  await machine.end()
  for (const _ of [1, 2]) {
    expect(await machine.start()).toMatch(/^interkit: Usage is not being saved\. .*newer/)
    expect(await machine.statusLine()).toMatch(/^⚠ not saving/)
  }
  inLedger(machine, (db) => db.pragma(`user_version = ${format}`))
  await machine.start()
  await machine.expectHealthy()
})

test('a CLI that has moved away is told of at every start, until it is back', async () => {
  const machine = await installed()
  machine.useCli(join(machine.root, 'gone.cjs'))
  for (const _ of [1, 2]) expect(await machine.start()).toMatch(/not being saved\. The CLI was not found\. Install/)
  expect(await machine.statusLine()).toMatch(/^⚠ not saving: interkit CLI not found/)
  machine.useCli(INTERKIT[1])
  expect(await machine.start()).toBe(undefined)
  await machine.expectHealthy()
})

test('a sync that dies without a word is missed, also while the next one runs', async () => {
  const machine = await installed()
  writeTree(machine.root, {
    'dies.cjs': 'process.kill(process.pid, "SIGKILL")',
    'waits.cjs': 'setTimeout(() => {}, 60_000)',
  })
  machine.useCli(join(machine.root, 'dies.cjs'))
  await machine.end()
  expect(await machine.output('status')).toMatch(/Failing .* did not finish/)

  machine.useCli(join(machine.root, 'waits.cjs'))
  expect(await machine.start()).toMatch(/may not have been saved.*Run `interkit sync`/)
  expect(await machine.statusLine()).toMatch(/^⚠ sync did not finish/)
  process.kill(Number(readFileSync(join(machine.home, 'state/sync-started'), 'utf8')))
  await machine.output('sync')
  await machine.expectHealthy()
})

test('a sync that still runs is no failure, until it has hung', async () => {
  const { home, statusLine } = await installed()
  writeTree(home, { 'state/sync-started': String(process.pid) })
  expect(await statusLine()).not.toContain('⚠')
  utimesSync(join(home, 'state/sync-started'), 0, Date.now() / 1000 - 3600)
  expect(await statusLine()).toMatch(/^⚠ sync did not finish/)
})

test('a push that fails stands through a sync that does not push', async () => {
  const machine = await installed()
  await machine.end({ INTERKIT_TEAM_URL: 'not-a-url' })
  await vi.waitFor(async () => expect(await machine.statusLine()).toMatch(/^⚠ push failed/), { timeout: 60_000 })
  machine.spend(M)
  await machine.output('sync')
  expect(await machine.statusLine()).toMatch(/^⚠ push failed/)
  await machine.output('sync --background')
  await machine.expectHealthy()
})

test('a backup that fails in the background is told of', async () => {
  const machine = withPlugin()
  writeTree(machine.home, { backups: 'a file, where the folder should be' })
  machine.spend(M)
  await machine.output('sync --background')
  expect(await machine.statusLine()).toMatch(/^⚠ backup failed/)
  rmSync(join(machine.home, 'backups'))
  await machine.output('backup')
  await machine.output('sync')
  expect(await machine.statusLine()).not.toContain('⚠')
})

test('a start syncs after a day without one, as a killed session has no end', async () => {
  const machine = await installed()
  for (const [file, days] of Object.entries({ 'config.json': 3, 'cli.json': 3, 'snapshot.json': 2 }))
    utimesSync(join(machine.home, file), 0, Date.now() / 1000 - days * 86_400)
  machine.spend(M)
  await machine.start()
  expect((await machine.json('status')).stored.requests).toBe(2)
})
