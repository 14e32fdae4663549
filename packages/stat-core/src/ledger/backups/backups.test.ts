import { copyFileSync, existsSync, readdirSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { jsonl, reply } from '../../../../../testing/lines.js'
import { select } from '../../../test/ledgers.ts'
import { appendToJournal } from '../../journal/append.ts'
import { openLedger, restoreLedger } from '../index.ts'
import { listBackups, surplusBackups } from './folder.ts'

const DAY = 24 * 60 * 60 * 1000

const notes = {
  name: 'notes',
  migrations: ['create table notes (id text primary key)'],
  journal: {
    notes: async () => (connection, entries) => {
      for (const { id } of entries) connection.prepare('replace into notes values (?)').run(id)
      return { damaged: 0 }
    },
  },
  merge: async () => (connection, other) => {
    const insert = connection.prepare('insert or ignore into notes values (?)')
    const ids = other.prepare('select id from notes').pluck().all()
    return { added: { notes: ids.filter((id) => insert.run(id).changes > 0).length }, sessions: [] }
  },
  open: (context) => ({ add: (id) => context.write((db) => db.prepare('insert into notes values (?)').run(id)) }),
}

function createHome(backups = {}) {
  const folder = tempFolder()
  const projects = join(folder, 'projects')
  const clock = { now: Date.parse('2026-06-04T12:00:00Z') }
  const options = {
    ...{ database: join(folder, 'ledger.db'), transcripts: [projects], journal: join(folder, 'journal') },
    ...{ modules: [notes], backups, now: () => clock.now },
  }
  let made = 0
  async function use(work) {
    const ledger = await openLedger(options)
    return work(ledger).finally(() => ledger.close())
  }
  return {
    ...{ ...options, options, projects, clock, use },
    work(requests) {
      const lines = Array.from({ length: requests }, () => reply(`m${made++}`, { input: 9 }))
      writeTree(projects, { [`app/${made}/s1.jsonl`]: jsonl(...lines) })
    },
    sync: () => use((ledger) => ledger.sync()),
    note: (id) => appendToJournal(options.journal, 'notes', [{ id }]),
    notes: () => select(options, 'select id from notes order by id').map(({ id }) => id),
    backups: () => listBackups(options.database).map(({ path }) => path),
    requestsIn: (database) => select({ database }, 'select count(*) as n from requests')[0].n,
  }
}

test('backs up after the first sync that stores anything, then daily, and after much growth', async () => {
  const home = createHome()
  const latest = async () => (await home.sync()) && home.requestsIn(home.backups()[0])
  await home.sync()
  expect(existsSync(join(dirname(home.database), 'backups'))).toBe(false)
  home.work(100)
  expect(await latest()).toBe(100)
  expect(statSync(home.backups()[0]).mode & 0o777).toBe(0o600)
  home.work(5)
  expect(await latest()).toBe(100)
  home.clock.now += DAY
  expect(await latest()).toBe(105)
  const before = home.backups()
  home.clock.now += DAY
  await home.sync()
  expect(home.backups()).toEqual(before)
  home.work(20)
  expect(await latest()).toBe(125)
})

test('what no journal would give back is backed up on closing', async () => {
  const home = createHome()
  home.work(1)
  await home.sync()
  await home.use((ledger) => ledger.modules.notes.add('direct'))
  rmSync(home.database)
  await restoreLedger(home.options)
  expect(home.notes()).toEqual(['direct'])
})

test('journal entries are kept until a backup holds them', async () => {
  const home = createHome()
  const kept = () => readdirSync(join(home.journal, 'kept'))
  home.note('a')
  await home.sync()
  expect(kept()).toEqual([])
  home.note('b')
  await home.sync()
  expect(kept()).toHaveLength(1)
  expect((await home.use((ledger) => ledger.status())).journal.bytesPending).toBe(0)

  writeFileSync(home.database, '')
  await expect(home.sync()).rejects.toThrow(/has been emptied.*Call restoreLedger to put back the backup of 2026-06-04/)
  await restoreLedger(home.options)
  expect(home.notes()).toEqual(['a', 'b'])
  expect(kept()).toEqual([])
})

test('thinning keeps at most five, with the latest two and one that is over a week old', () => {
  const gaps = fc.array(fc.integer({ min: 1, max: 3 * DAY }), { minLength: 1, maxLength: 80 })
  fc.assert(
    fc.property(gaps, (waits) => {
      let [kept, now] = [[], 0]
      for (const wait of waits) {
        const [previous] = kept
        now += wait
        kept = [{ at: now, isOlderFormat: false }, ...kept]
        const surplus = surplusBackups(kept)
        kept = kept.filter((backup) => !surplus.includes(backup))
        expect(kept.length).toBeLessThanOrEqual(5)
        expect(kept.slice(0, 2).map(({ at }) => at)).toEqual(previous ? [now, previous.at] : [now])
        expect(kept.at(-1).at).toBeLessThanOrEqual(Math.max(waits[0], now - 7 * DAY))
      }
    }),
  )
})

test('a backup that holds requests which the ledger lacks is neither thinned out nor overwritten', async () => {
  const home = createHome()
  const mine = join(tempFolder(), 'mine.db')
  home.work(1)
  await home.sync()
  home.work(3)
  await home.sync()
  await home.use((ledger) => ledger.backup({ file: mine }))
  const [richest] = home.backups()
  rmSync(home.projects, { recursive: true })
  await restoreLedger(home.options, { afresh: true })
  for (let count = 0; count < 4; count++) await home.use((ledger) => ledger.backup())
  expect(home.backups()).toContain(richest)
  expect(home.backups()).toHaveLength(4)
  await expect(home.use((ledger) => ledger.backup({ file: mine }))).rejects.toThrow('holds history that this ledger')
})

test.each([
  ['requests', (home) => home.work(1)],
  ["a module's rows", (home) => home.note('only')],
])('a ledger that was replaced by one that lacks %s says so until the backup is merged', async (_, add) => {
  const home = createHome()
  const old = join(tempFolder(), 'old.db')
  home.work(2)
  await home.sync()
  copyFileSync(home.database, old)
  add(home)
  await home.sync()
  const { path: richest } = await home.use((ledger) => ledger.backup())
  rmSync(home.projects, { recursive: true })
  copyFileSync(old, home.database)
  expect((await home.sync()).richerBackups).toContain(richest)
  expect(home.notes()).toEqual([])

  for (let count = 0; count < 3; count++) await home.use((ledger) => ledger.backup())
  await home.use(async (ledger) => {
    expect((await ledger.status()).backups.richer).toContain(richest)
    await expect(ledger.backup({ file: richest })).rejects.toThrow('holds history that this ledger lacks')
    await expect(ledger.forget({ session: 's1' })).rejects.toThrow(`${richest} holds history that the ledger lacks`)
    await ledger.merge(richest)
  })
  expect(await home.sync()).not.toHaveProperty('richerBackups')
  expect(home.requestsIn(home.database) + home.notes().length).toBe(3)
})

test('forgetting spares a set-aside ledger that holds more, and lets an earlier copy be replaced', async () => {
  const home = createHome()
  home.work(20)
  await home.sync()
  home.work(1)
  await home.sync()
  rmSync(home.projects, { recursive: true })
  const { setAside } = await restoreLedger(home.options, { file: home.backups()[0] })
  const file = join(tempFolder(), 'mine.db')
  await home.use(async (ledger) => {
    await expect(ledger.forget({ session: 's1' })).rejects.toThrow(`${setAside} holds history`)
    await ledger.merge(setAside)
    await ledger.backup({ file })
    expect((await ledger.forget({ session: 's1' })).removed.requests).toBe(21)
    expect((await ledger.backup({ file })).requests).toBe(0)
  })
})

test('forgetting spares a set-aside ledger that it cannot compare, but not an empty one', async () => {
  const home = createHome()
  home.work(1)
  await home.sync()
  new Database(home.database).exec('pragma user_version = 999').close()
  const { setAside } = await restoreLedger(home.options, { file: home.backups()[0] })
  const forget = () => home.use((ledger) => ledger.forget({ session: 's1' }))
  await expect(forget()).rejects.toThrow(/set-aside.* may hold history.*newer interkit/)
  writeFileSync(setAside, '')
  expect((await forget()).removed.requests).toBe(1)
})

/** As `sqlite3 .dump` of a damaged file leaves it: without the header's marks, and without some rows. */
const rebuild = (database, loss) =>
  new Database(database).exec(`${loss}; pragma application_id = 0; pragma user_version = 0`).close()

test.each([
  ['requests', 'delete from requests where rowid = 1', 2],
  ['totals', 'delete from usage_buckets', 3],
  ['runs', 'delete from runs', 0],
])('a dump that lacks %s can be merged, but is no ledger', async (_, loss, left) => {
  const [home, other] = [createHome(), createHome()]
  home.work(3)
  await home.sync()
  rebuild(home.database, loss)
  await expect(home.sync()).rejects.toThrow(/rebuilt without some of its rows.*Call restoreLedger/)
  const { setAside, requests } = await restoreLedger(home.options)
  expect(requests).toBe(3)
  await expect(restoreLedger(other.options, { file: setAside })).rejects.toThrow('merge what was rescued')
  const { found, added } = await other.use((ledger) => ledger.merge(setAside))
  expect([found.requests, added.requests]).toEqual([left, left])
})

test('after a dump, the transcripts give back what it lacks', async () => {
  const home = createHome()
  home.work(3)
  await home.sync()
  rebuild(home.database, 'delete from requests; delete from usage_buckets')
  await home.sync()
  expect(home.requestsIn(home.database)).toBe(3)
})

test('after a clock that ran ahead is put right, backups are daily again', async () => {
  const home = createHome()
  async function latestAfter(days) {
    home.clock.now += days * DAY
    home.work(1)
    await home.sync()
    return home.requestsIn(home.backups()[0])
  }
  home.work(99)
  const counts = []
  for (const days of [900, -900, 0, 0, 1]) counts.push(await latestAfter(days))
  expect(counts).toEqual([100, 101, 101, 101, 104])
})

test('a damaged backup is passed over for the one before', async () => {
  const home = createHome()
  for (const requests of [2, 3]) {
    home.work(requests)
    await home.sync()
  }
  const [latest, earlier] = home.backups()
  for (const file of [latest, home.database]) writeFileSync(file, 'x'.repeat(9000))
  const result = await restoreLedger(home.options)
  expect(result).toMatchObject({ from: earlier, passedOver: [latest], restoredRequests: 2, requests: 5 })
  expect(statSync(result.setAside).size).toBe(9000)
})

test('a backup that cannot be written is reported until one works, and stops no sync', async () => {
  const home = createHome()
  const folder = join(dirname(home.database), 'backups')
  writeFileSync(folder, '')
  home.work(1)
  expect((await home.sync()).backupFailure.message).toMatch(/A backup of .* cannot be written to .*backups/)
  rmSync(folder)
  expect((await home.use((ledger) => ledger.status())).backups).toMatchObject({ count: 0, failure: {} })
  home.clock.now += DAY
  expect(await home.sync()).not.toHaveProperty('backupFailure')
  expect(home.backups()).toHaveLength(1)
})

test('a failed backup stops no sync, even if the ledger has no room to note it', async () => {
  const home = createHome()
  writeFileSync(join(dirname(home.database), 'backups'), '')
  await home.sync()
  const refusal = "before insert on settings when new.name = 'backup-failure' begin select raise(fail, 'full'); end"
  new Database(home.database).exec(`create trigger no_room ${refusal}`).close()
  home.work(1)
  expect((await home.sync()).backupFailure.message).toMatch(/A backup of .* cannot be written/)
})

test('a large ledger leaves its backup to the caller, and counts as used from then on', async () => {
  const defer = vi.fn()
  const home = createHome({ defer })
  home.work(12_000)
  await home.sync()
  expect([defer.mock.calls.length, home.backups()]).toEqual([1, []])
  const copy = join(tempFolder(), 'copy.db')
  copyFileSync(home.database, copy)
  rmSync(home.database)
  await expect(home.sync()).rejects.toThrow(/is missing.*It has no backup/)
  copyFileSync(copy, home.database)
  expect(await home.use((ledger) => ledger.backUpIfDue())).toMatchObject({ requests: 12_000, sessions: 1 })
  expect(await home.use((ledger) => ledger.backUpIfDue())).toBeNull()
})

test('a ledger that is replaced while open stores nothing more', async () => {
  const home = createHome()
  home.work(1)
  await home.sync()
  await home.use(async (ledger) => {
    await restoreLedger(home.options, { file: home.backups()[0] })
    home.note('late')
    await expect(ledger.sync()).rejects.toThrow('was removed or replaced while it was open')
  })
  await home.sync()
  expect(home.notes()).toEqual(['late'])
})

test('a ledger that is a link is restored where it lies', async () => {
  const home = createHome()
  const elsewhere = join(tempFolder(), 'real.db')
  writeFileSync(elsewhere, '')
  symlinkSync(elsewhere, home.database)
  home.work(2)
  await home.sync()
  writeFileSync(elsewhere, '')
  expect(basename((await restoreLedger(home.options)).setAside)).toMatch(/^real\.db\.set-aside/)
  expect(home.requestsIn(elsewhere)).toBe(2)
})

test('without the option, a ledger keeps no backups and may be removed', async () => {
  const home = createHome()
  home.options.backups = undefined
  home.work(1)
  await home.sync()
  rmSync(home.database)
  await home.sync()
  expect(readdirSync(dirname(home.database)).sort()).toEqual(['ledger.db', 'projects'])
})

test('starting afresh does not bring back what was forgotten', async () => {
  const home = createHome()
  home.work(2)
  await home.use((ledger) => ledger.forget({ session: 's1' }))
  rmSync(home.database)
  expect(await restoreLedger(home.options, { afresh: true })).toMatchObject({ outcome: 'afresh', requests: 0 })
})

test('a closed ledger says so', async () => {
  const ledger = await openLedger(createHome().options)
  await Promise.all([ledger.close(), ledger.close()])
  await expect(ledger.usage()).rejects.toThrow('The ledger is closed')
})
