import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { jsonl, prompt, reply } from '../../../../../testing/lines.js'
import { dump, ledgerOn, select, syncedLedger } from '../../../test/ledgers.ts'
import { backUp } from './backup.ts'

const STORED = new URL('../../../../../test/formats/1/ledger.db.gz', import.meta.url)

function formatOne() {
  const database = join(tempFolder(), 'ledger.db')
  writeFileSync(database, gunzipSync(readFileSync(STORED)))
  return { database }
}

const backupsOf = ({ database }) => join(dirname(database), 'backups')
const formatOf = (ledger) => select(ledger, 'pragma user_version')[0].user_version
const tablesOf = (ledger) =>
  Object.fromEntries(
    select(ledger, "select name from sqlite_schema where type = 'table'").map(({ name }) => [
      name,
      select(ledger, `select * from ${name}`),
    ]),
  )
const notes = (...migrations) => ({
  name: 'notes',
  migrations: ['create table notes (text)', ...migrations],
  open: () => ({}),
})

test('several openers of format 1 keep every row, and leave one private copy of it', async () => {
  const stored = formatOne()
  const before = tablesOf(stored)
  writeTree(backupsOf(stored), {
    '.ledger.db.format-1.killed.draft': 'half',
    '.ledger.db.format-1.killed.draft-journal': '',
  })
  await Promise.all([1, 2, 3].map(() => ledgerOn(tempFolder(), stored)))
  expect(formatOf(stored)).toBe(2)
  expect(tablesOf(stored)).toMatchObject({
    ...before,
    settings: expect.arrayContaining(before.settings),
    modules: before.modules.map((module) => ({ ...module, seen_revision: 0 })),
  })

  const [name] = readdirSync(backupsOf(stored))
  const copy = { database: join(backupsOf(stored), name) }
  expect([formatOf(copy), tablesOf(copy)]).toEqual([1, before])
  expect(readdirSync(backupsOf(stored))).toEqual([expect.stringMatching(/^ledger\.db\.format-1\.\d{8}T\d{9}Z\.db$/)])
  if (process.platform !== 'win32') expect(statSync(copy.database).mode & 0o777).toBe(0o600)
})

test('nothing is migrated until the copy can be made', async () => {
  const stored = formatOne()
  writeFileSync(backupsOf(stored), 'in the way')
  await expect(ledgerOn(tempFolder(), stored)).rejects.toMatchObject({
    code: 'NOT_WRITABLE',
    message: expect.stringMatching(/cannot be written to .*backups.*has not been changed/),
  })
  expect(formatOf(stored)).toBe(1)
  rmSync(backupsOf(stored))
  await ledgerOn(tempFolder(), stored)
  expect(formatOf(stored)).toBe(2)
})

test('a damaged ledger is neither copied nor migrated', async () => {
  const stored = formatOne()
  const [{ rootpage }] = select(stored, "select rootpage from sqlite_schema where name = 'requests_by_run'")
  writeFileSync(stored.database, readFileSync(stored.database).fill(0, (rootpage - 1) * 8192, rootpage * 8192))
  await expect(ledgerOn(tempFolder(), stored)).rejects.toMatchObject({ code: 'DATABASE_DAMAGED' })
  expect([formatOf(stored), readdirSync(backupsOf(stored))]).toEqual([1, []])
})

test("a module's migration is copied first, its first tables are not, and one that fails undoes everything", async () => {
  const stored = formatOne()
  await expect(ledgerOn(tempFolder(), { ...stored, modules: [notes('not sql')] })).rejects.toThrow(/syntax/)
  expect([formatOf(stored), readdirSync(backupsOf(stored))]).toEqual([1, []])

  const { database } = await ledgerOn(tempFolder())
  await ledgerOn(tempFolder(), { database, modules: [notes()] })
  expect(readdirSync(dirname(database))).not.toContain('backups')
  await ledgerOn(tempFolder(), { database, modules: [notes('alter table notes add column mood')] })
  expect(readdirSync(backupsOf({ database }))).toEqual([expect.stringContaining('format-2')])
})

test('a backup holds what is in the write-ahead log alone', async () => {
  const ledger = await syncedLedger({ 'app/s1.jsonl': jsonl(reply('a', { input: 1 })) })
  const database = join(tempFolder(), 'copy.db')
  await backUp(ledger.database, database)
  expect(dump({ database }).requests).toHaveLength(1)
  expect(readdirSync(dirname(database))).toEqual(['copy.db'])
})

test('a file that an older reader has been through is read again once, and nothing doubles', async () => {
  const ledger = await syncedLedger({ 'app/s1.jsonl': jsonl(prompt('Go'), '{"broken', reply('a', { input: 1 })) })
  const [whole, revision] = [dump(ledger), () => select(ledger, 'select revision from session_changes')[0].revision]
  const before = revision()
  new Database(ledger.database).exec('delete from prompts; update sources set edition = 1').close()
  expect(await ledger.status()).toMatchObject({ filesPending: 1, skipped: { broken: 1 } })
  expect([(await ledger.sync()).filesRead, (await ledger.sync()).filesRead]).toEqual([1, 0])
  expect(dump(ledger)).toEqual(whole)
  expect(revision()).toBeGreaterThan(before)
  expect(await ledger.status()).toMatchObject({ filesPending: 0, skipped: { broken: 1 } })
})
