import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { openInterkit } from '@interkit/adapters-claude'
import { recordObservation } from '@interkit/track-core'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine, INTERKIT } from '../support/machine.ts'

const DAY = 24 * 60 * 60 * 1000
const PAGE = 8192

const DAMAGE = {
  remove: () => null,
  empty: () => '',
  truncate: (bytes, place) => bytes.subarray(0, place % bytes.length),
  zeroPage(bytes, place) {
    const start = (place % Math.ceil(bytes.length / PAGE)) * PAGE
    return bytes.fill(0, start, Math.min(bytes.length, start + PAGE))
  },
}

/** A machine, and what it has been promised to keep. */
function createUser(name) {
  const machine = createMachine()
  const env = { HOME: machine.root, CLAUDE_CONFIG_DIR: join(machine.root, 'claude'), INTERKIT_HOME: machine.home }
  const requests = new Set()
  const observations = new Set()

  async function restore() {
    await (await openInterkit({ env, ledger: false })).restore()
  }

  /** Does what a refusal says, once. */
  async function use(work, isRetry = false) {
    try {
      const interkit = await openInterkit({ env })
      return await work(interkit).finally(() => interkit.close())
    } catch (error) {
      if (isRetry || !error.message.includes('Run `interkit restore`')) throw error
      await restore()
      return use(work, true)
    }
  }

  function work(count) {
    const ids = Array.from({ length: count }, (_, index) => `${name}-${requests.size + index}`)
    const lines = ids.map((id) => reply(id, { sessionId: ids[0], input: 10 }))
    writeTree(machine.projects, { [`app/${ids[0]}.jsonl`]: jsonl(...lines) })
    for (const id of ids) requests.add(`msg_${id}`)
  }

  function record() {
    const id = `${name}-${observations.size}`
    vi.stubEnv('INTERKIT_HOME', machine.home)
    expect(recordObservation({ metric: 'checks', value: 1, id }).ok).toBe(true)
    observations.add(id)
  }

  const sync = () => use(({ ledger }) => ledger.sync())
  return { ...machine, requests, observations, restore, use, work, record, sync }
}

const STEPS = {
  work: (user, _, number) => user.work(1 + (number % 30)),
  record: (user) => user.record(),
  sync: (user) => user.sync(),
  restore: (user) => user.restore(),
  /** Transcripts go long after they were read, by when a sync has had its day. */
  async expire(user) {
    await user.sync()
    vi.setSystemTime(Date.now() + DAY + 1000)
    await user.sync()
    rmSync(user.projects, { recursive: true, force: true })
  },
  damage({ database }, _, number) {
    if (!existsSync(database) || readFileSync(database).length === 0) return
    const damaged = Object.values(DAMAGE)[number % 4](readFileSync(database), number >> 2)
    if (damaged === null) rmSync(database)
    else writeFileSync(database, damaged)
  },
  async merge(user, other, number) {
    other.work(1 + (number % 5))
    other.record()
    await other.sync()
    await user.use((interkit) => interkit.merge(other.database))
    for (const kind of ['requests', 'observations']) for (const id of other[kind]) user[kind].add(id)
  },
  /** It is killed some milliseconds after it has opened the ledger. */
  async kill(user, other, number) {
    const command = [['sync'], ['backup'], ['restore'], ['merge', other.database]][number % 4]
    const hasBegun = () => existsSync(`${user.database}-shm`)
    const { child, done } = user.start([...INTERKIT, ...command])
    while (child.exitCode === null && !hasBegun()) await sleep(2)
    await sleep((number >> 2) % 120)
    child.kill('SIGKILL')
    await done
  },
}

const stepOf = (weight, name) => ({ weight, arbitrary: fc.tuple(fc.constant(name), fc.noBias(fc.nat())) })
const step = fc.oneof(
  ...Object.entries({ work: 3, record: 3, sync: 3, damage: 3, kill: 2, restore: 1, expire: 1, merge: 1 }).map(
    ([name, weight]) => stepOf(weight, name),
  ),
)

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
})

test('after any run of mishaps, every acknowledged request and observation is there once', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 20 }), async (steps) => {
      const [user, other] = [createUser('mine'), createUser('theirs')]
      for (const each of [user, other]) {
        each.work(200)
        await each.sync()
      }
      for (const [name, number] of [...steps, ['merge', 0], ['damage', 0], ['sync', 0]])
        await STEPS[name](user, other, number)

      const { totals } = await user.use(({ ledger }) => ledger.usage())
      const connection = new Database(user.database, { readonly: true })
      const column = (sql) => connection.prepare(sql).pluck().all().sort()
      expect(column('select key from requests')).toEqual([...user.requests].sort())
      expect(column("select id from metric_observations where metric = 'checks'")).toEqual(
        [...user.observations].sort(),
      )
      expect(totals.requests).toBe(user.requests.size)
      connection.close()
    }),
    { numRuns: 8, endOnFailure: true },
  )
}, 600_000)
