import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { OLD_DATABASE, OLD_DATABASE_V7 } from '../../../../../testing/interstat.ts'
import { jsonl, prompt, reply } from '../../../../../testing/lines.js'
import { forkedTree, transcriptTree } from '../../../test/arbitraries.ts'
import { dump, select, syncedLedger } from '../../../test/ledgers.ts'
import { interstatModule } from '../../interstat/index.ts'

const TREE = { 'app/s1.jsonl': jsonl(prompt('Start'), reply('a', { input: 5 }), reply('b', { input: 7 })) }
const NOTHING = { sessions: 0, requests: 0, prompts: 0, toolCalls: 0 }

/** A machine has each file whole, or its first lines, or not at all. */
const shares = fc.array(fc.constantFrom(0, 0.5, 1), { minLength: 4, maxLength: 4 })
function partOf(tree, machine, share) {
  const files = Object.entries(tree).flatMap(([path, text], index) => {
    const lines = text.split(/(?<=\n)/)
    return share[index] === 0
      ? []
      : [[`${machine}/${path}`, lines.slice(0, Math.ceil(lines.length * share[index])).join('')]]
  })
  return Object.fromEntries(files)
}

test('in any order and repeated, it equals one ledger that read both machines', async () => {
  await fc.assert(
    fc.asyncProperty(fc.oneof(transcriptTree, forkedTree), shares, shares, async (tree, ...both) => {
      const [left, right] = both.map((share, machine) => partOf(tree, machine, share))
      const ledgers = await Promise.all([left, right, {}, { ...left, ...right }].map((files) => syncedLedger(files)))
      const [a, b, third, whole] = ledgers
      await third.merge(b.database)
      await third.merge(a.database)
      await a.merge(b.database)
      expect((await a.merge(b.database)).added).toEqual(NOTHING)
      await b.merge(a.database)
      const expected = dump(whole)
      for (const ledger of [a, b, third]) expect(dump(ledger)).toEqual(expected)
      for (const ledger of ledgers) await ledger.close()
    }),
    { numRuns: 30 },
  )
}, 60_000)

test('it counts what it adds, leaves the file alone, and a repeat marks no session as changed', async () => {
  const [ours, theirs] = [await syncedLedger({}), await syncedLedger(TREE)]
  await theirs.close()
  const filesThere = () => [readdirSync(dirname(theirs.database)), readFileSync(theirs.database).toString('base64')]
  const before = filesThere()
  const found = { sessions: 1, requests: 2, prompts: 1, toolCalls: 0 }
  expect(await ours.merge(theirs.database)).toMatchObject({ found, added: found, modulesLeftOut: [] })
  const changes = select(ours, 'select * from session_changes')
  expect(await ours.merge(theirs.database)).toMatchObject({ found, added: NOTHING })
  expect(select(ours, 'select * from session_changes')).toEqual(changes)
  expect(filesThere()).toEqual(before)
})

test('a merge that adds something is backed up, and a repeat is not', async () => {
  const ours = await syncedLedger(
    { 'app/s2.jsonl': jsonl(...Array.from({ length: 40 }, (_, id) => reply(id, { input: 1, sessionId: 's2' }))) },
    { backups: {} },
  )
  const theirs = await syncedLedger(TREE)
  for (const _ of [1, 2]) {
    await ours.merge(theirs.database)
    expect((await ours.status()).backups.count).toBe(2)
  }
  expect(await ours.backUpIfDue()).toBeNull()
})

test('imported history merges to the same rows in either direction', async () => {
  const [a, b] = await Promise.all([0, 1].map(() => syncedLedger({}, { modules: [interstatModule] })))
  await a.modules.interstat.importDatabase(OLD_DATABASE)
  await b.modules.interstat.importDatabase(OLD_DATABASE_V7)
  const [intoA, intoB] = await Promise.all([0, 1].map(() => syncedLedger({}, { modules: [interstatModule] })))
  const { added } = await intoA.merge(a.database)
  expect(added.importedRuns).toBe(select(a, 'select * from interstat_runs').length)
  expect(await intoA.modules.interstat.costQuery('by-bead')).toEqual(await a.modules.interstat.costQuery('by-bead'))
  await intoA.merge(b.database)
  await intoB.merge(b.database)
  await intoB.merge(a.database)
  for (const table of ['interstat_runs', 'interstat_tool_events', 'routing_decisions']) {
    const rowsOf = (ledger) => select(ledger, `select * from ${table} order by 1, 2`)
    expect(rowsOf(intoA)).not.toEqual([])
    expect(rowsOf(intoA)).toEqual(rowsOf(intoB))
  }
})

test('a module that cannot merge is named, and one that fails takes the whole merge back', async () => {
  const notes = { name: 'notes', migrations: ['create table notes (text)'], open: () => null }
  const theirs = await syncedLedger(TREE, { modules: [notes] })
  for (const modules of [[], [notes]]) {
    expect((await (await syncedLedger({}, { modules })).merge(theirs.database)).modulesLeftOut).toEqual(['notes'])
  }
  const failing = () => {
    throw new Error('No.')
  }
  const ours = await syncedLedger({}, { modules: [{ ...notes, merge: async () => failing }] })
  await expect(ours.merge(theirs.database)).rejects.toThrow('No.')
  expect(dump(ours).requests).toEqual([])
})

test('what is no ledger that it can read is refused', async () => {
  const ours = await syncedLedger({}, { modules: [interstatModule] })
  const fileWith = (bytes) => {
    const path = join(tempFolder(), 'other.db')
    writeFileSync(path, bytes)
    return path
  }
  const theirs = await syncedLedger(TREE, { modules: [interstatModule] })
  const [{ rootpage }] = select(theirs, "select rootpage from sqlite_schema where name = 'requests'")
  await theirs.close()
  const changed = (sql) => {
    const path = fileWith(readFileSync(theirs.database))
    new Database(path).exec(sql).close()
    return path
  }
  for (const [path, code, message] of [
    [ours.database, 'INVALID_INPUT', /this ledger itself/],
    ['', 'INVALID_INPUT', /Give the path/],
    [join(tempFolder(), 'none.db'), 'NOT_FOUND', /no database/],
    [fileWith(''), 'INVALID_INPUT', /is empty/],
    [fileWith('date,cost\n'.repeat(99)), 'DATABASE_DAMAGED', /not a database/],
    [OLD_DATABASE, 'INVALID_INPUT', /another program's/],
    [
      fileWith(readFileSync(theirs.database).fill(0, (rootpage - 1) * 8192, rootpage * 8192)),
      'DATABASE_DAMAGED',
      /other\.db is damaged/,
    ],
    [changed('pragma user_version = 99'), 'DATABASE_NEWER', /format 99/],
    [changed('update modules set format = 9'), 'DATABASE_NEWER', /interstat format 9/],
  ]) {
    await expect(ours.merge(path)).rejects.toMatchObject({ code, message: expect.stringMatching(message) })
  }
  expect(dump(ours).requests).toEqual([])
})
