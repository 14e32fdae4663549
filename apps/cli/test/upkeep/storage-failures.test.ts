import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { readTree, writeTree } from '../../../../testing/files.ts'
import { HISTORY, HISTORY_TOTALS, largeHistory } from '../support/history.ts'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

/** With the signal ignored, a write beyond the limit fails as it does on a full disk. */
function runWithRoom(machine, kilobytes, line) {
  const script = `trap '' XFSZ; ulimit -f ${kilobytes * 2}; exec "$@" ${line}`
  return machine.start(['sh', '-c', script, 'sh', ...INTERKIT]).done
}

function execute(path, sql) {
  new Database(path).exec(sql).close()
}

test('a disk that is full from the start is reported, and all is read once there is room', async () => {
  const machine = createMachine(HISTORY)
  for (const kilobytes of [0, 40]) expectRefusal(await runWithRoom(machine, kilobytes, 'usage'), /the disk is full/)
  expect((await machine.json('usage')).totals).toMatchObject(HISTORY_TOTALS)
})

test.for([
  ['a short sync', 4, 256],
  ["a worker's sync", 24, 1500],
])('a disk that fills during %s loses nothing', async ([, sessions, kilobytes]) => {
  const { tree, totals } = largeHistory(sessions)
  const machine = createMachine({ '-code-site/old.jsonl': HISTORY['-code-site/s2.jsonl'].replaceAll('"s2"', '"old"') })
  await machine.output('sync')
  machine.deleteTranscripts()
  writeTree(machine.projects, tree)

  expectRefusal(await runWithRoom(machine, kilobytes, 'usage --json'), /the disk is full.*Nothing stored is lost/)
  expect((await machine.json('usage')).totals).toMatchObject({
    requests: totals.requests + 1,
    costUsd: totals.costUsd + 6,
  })
  expect((await machine.json('status')).stored.toolCalls).toBe(totals.requests)
})

test('what is stored can be backed up to a file while a sync has no room', async () => {
  const machine = createMachine(HISTORY)
  await machine.output('sync')
  writeTree(machine.projects, largeHistory(24).tree)
  const { stdout, stderr } = await runWithRoom(machine, 1000, 'backup mine.db --json')
  expect(stderr).toContain('this backup lacks what no sync has stored yet')
  expect(JSON.parse(stdout).requests).toBe(HISTORY_TOTALS.requests)
})

test('output that cannot be written is a failure', async () => {
  expectRefusal(await runWithRoom(createMachine(), 0, 'prices > prices.txt'), /Cannot write the output/)
})

test('output that is cut short is a failure', async () => {
  expectRefusal(await runWithRoom(createMachine(), 1, 'prices --json > prices.json'), /Cannot write the output/)
})

const PAGE = 8192

test.for([
  ['is not a database', (path) => writeFileSync(path, 'my notes\n'.repeat(200)), /is damaged or is not a database/],
  ['is cut short', (path) => writeFileSync(path, readFileSync(path).subarray(0, PAGE * 2)), /is damaged/],
  ['has ruined pages', (path) => writeFileSync(path, readFileSync(path).fill(0xff, PAGE)), /is damaged/],
  ['is newer', (path) => execute(path, 'pragma user_version = 999'), /newer interkit \(format 999;.*Update interkit/],
])('a ledger that %s is refused and left as it is, and its backup works', async ([, spoil, message]) => {
  const machine = createMachine(HISTORY)
  await machine.output('sync')
  machine.deleteTranscripts()
  const backup = readFileSync(machine.database)
  spoil(machine.database)
  const spoilt = readFileSync(machine.database)

  for (const result of await Promise.all([machine.run('report'), machine.run('status')])) expectRefusal(result, message)
  expect(readFileSync(machine.database).equals(spoilt)).toBe(true)

  writeFileSync(machine.database, backup)
  expect((await machine.json('usage')).totals).toMatchObject(HISTORY_TOTALS)
})

test("another program's database is refused and left as it is", async () => {
  const machine = createMachine(HISTORY)
  mkdirSync(machine.home)
  execute(machine.database, "create table notes (text); insert into notes values ('mine')")
  const before = readFileSync(machine.database)
  expectRefusal(await machine.run('sync'), `${machine.database} is another program's database`)
  expect(readFileSync(machine.database).equals(before)).toBe(true)
})

test('a home that is a file is refused', async () => {
  const machine = createMachine(HISTORY)
  writeFileSync(machine.home, '')
  expectRefusal(await machine.run('sync'), /Cannot open .* for writing .*a folder that you can write to/)
})

test('a full disk leaves the last dashboard whole', async () => {
  const machine = createMachine()
  await machine.output('dashboard --demo --out page.html')
  const before = readTree(machine.root)
  expectRefusal(await runWithRoom(machine, 50, 'dashboard --demo --anonymize --out page.html'), /the disk is full/)
  expect(readTree(machine.root)).toEqual(before)
})
