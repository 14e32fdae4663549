import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { beforeAll, expect, test } from 'vitest'
import { HISTORY, HISTORY_TOTALS, largeHistory } from '../support/history.ts'
import { createMachine, INTERKIT } from '../support/machine.ts'

const WORKERS_FROM_BYTES = 24 * 1024 * 1024
const history = largeHistory(36)
const source = createMachine(history.tree)
const newMachine = () => createMachine({}, { CLAUDE_CONFIG_DIR: join(source.root, 'claude') })
let clean = {}

/** `status` goes first, because it does not sync. */
async function outcome(machine) {
  const { stored, filesPending, skipped } = await machine.json('status')
  const [day, session, agent] = await Promise.all(
    ['day', 'session', 'agent'].map((by) => machine.json(`usage --by ${by}`)),
  )
  return { stored, filesPending, skipped, day, session, agent }
}

function committedRequests({ database }) {
  let connection = null
  try {
    connection = new Database(database, { readonly: true, timeout: 0 })
    return connection.prepare('select count(*) from requests').pluck().get()
  } catch {
    // Not created yet, or locked.
    return 0
  } finally {
    connection?.close()
  }
}

/** Lets a sync run in short steps, so that it cannot finish unseen, and kills it some steps after `isDue`. */
async function killSync(machine, isDue, laterSteps = 0, { command = 'sync', signal = 'SIGKILL' } = {}) {
  const { child, done } = machine.start([...INTERKIT, command])
  let stepsLeft = laterSteps
  try {
    while (child.exitCode === null && child.signalCode === null) {
      await sleep(4)
      child.kill('SIGSTOP')
      if (isDue() && stepsLeft-- === 0) break
      child.kill('SIGCONT')
    }
  } finally {
    child.kill(signal)
    child.kill('SIGCONT')
  }
  return done
}

beforeAll(async () => {
  await source.output('sync')
  clean = await outcome(source)
})

test('one clean sync, large enough for a worker, counts everything once', () => {
  expect(history.bytes).toBeGreaterThan(WORKERS_FROM_BYTES * 1.5)
  expect(clean).toMatchObject({ stored: history.stored, filesPending: 0, day: { totals: history.totals } })
})

test('three syncs at once on an empty home end like one', async () => {
  const machine = newMachine()
  await Promise.all([1, 2, 3].map(() => machine.output('sync')))
  expect(await outcome(machine)).toEqual(clean)
})

test('reports that race to create the ledger each show the full totals', async () => {
  const machine = createMachine(HISTORY)
  const reports = await Promise.all(Array.from({ length: 6 }, () => machine.json('usage')))
  for (const { totals } of reports) expect(totals).toMatchObject(HISTORY_TOTALS)
})

test('kills while the ledger is being created do no harm', async () => {
  const machine = newMachine()
  for (const suffix of ['', '-wal']) {
    expect(await killSync(machine, () => existsSync(machine.database + suffix))).toMatchObject({ signal: 'SIGKILL' })
  }
  await machine.output('sync')
  expect(await outcome(machine)).toEqual(clean)
})

test('a sync killed after its first commit keeps it, and the next reads only the rest', async () => {
  const machine = newMachine()
  expect(await killSync(machine, () => committedRequests(machine) > 0)).toMatchObject({ signal: 'SIGKILL' })

  const { stored, bytesPending } = await machine.json('status')
  expect(stored.requests).toBeGreaterThan(0)
  expect(stored.requests).toBeLessThan(history.stored.requests)
  expect(bytesPending).toBeLessThan(history.bytes * 0.9)

  expect(await machine.json('sync')).toMatchObject({ bytesRead: bytesPending })
  expect(await outcome(machine)).toEqual(clean)
})

test.for(['sync', 'dashboard'])('Ctrl-C ends `interkit %s` quietly, and nothing is lost', async (command) => {
  const machine = newMachine()
  const ended = await killSync(machine, () => committedRequests(machine) > 0, 0, { command, signal: 'SIGINT' })
  expect(ended).toMatchObject({ signal: 'SIGINT', stdout: '', stderr: '' })
  await machine.output('sync')
  expect(await outcome(machine)).toEqual(clean)
})

test('syncs killed one after another, between commits, end like one', async () => {
  const machine = newMachine()
  const counts = []
  for (const laterSteps of [1, 6, 3]) {
    const before = committedRequests(machine)
    await killSync(machine, () => committedRequests(machine) > before, laterSteps)
    counts.push(committedRequests(machine))
  }
  expect(counts[0]).toBeGreaterThan(0)
  expect(counts[0]).toBeLessThan(history.stored.requests)
  expect(counts).toEqual(counts.toSorted((a, b) => a - b))

  await machine.output('sync')
  expect(await outcome(machine)).toEqual(clean)
})

test('a sync finishes the work when another dies beside it', async () => {
  const machine = newMachine()
  const [killed] = await Promise.all([killSync(machine, () => committedRequests(machine) > 0), machine.output('sync')])
  expect(killed.signal).toBe('SIGKILL')
  expect(await outcome(machine)).toEqual(clean)
})
