import { copyFileSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { readDatabaseCopy, withDatabase } from './foreign.ts'

vi.mock('node:fs', async (original) => {
  const fs = await original()
  return { ...fs, copyFileSync: vi.fn(fs.copyFileSync) }
})

/** An open database whose one row is in the write-ahead log alone. */
function inUse() {
  const path = join(tempFolder(), 'other.db')
  const writer = new Database(path)
  writer.exec('create table notes (text)')
  writer.pragma('journal_mode = WAL')
  writer.exec('insert into notes values (zeroblob(10000))')
  onTestFinished(() => void writer.close())
  return { path, writer }
}

const countRows = (path) => readDatabaseCopy(path, (copy) => copy.prepare('select count(*) from notes').pluck().get())

test('finds the write-ahead log of a database behind a link', async () => {
  const link = join(tempFolder(), 'link.db')
  symlinkSync(inUse().path, link)
  expect(await countRows(link)).toBe(1)
})

test('misses no row when the other program closes the database during the copy', async () => {
  const { path, writer } = inUse()
  copyFileSync.mockImplementationOnce((from, to) => {
    copyFileSync(from, to)
    writer.close()
  })
  expect(await countRows(path)).toBe(1)
})

test.each([
  ['select missing from notes', 'INVALID_INPUT', /other\.db does not have the tables.*no such column: missing/],
  ['create table t (a not null); insert into t values (null)', 'INVALID_INPUT', /other\.db does not have the tables/],
  ['pragma query_only = on; delete from notes', 'NOT_WRITABLE', /other\.db for writing.*permissions of the file/],
])('names the file and a remedy when SQLite refuses `%s`', async (statements, code, message) => {
  await expect(withDatabase(inUse().path, (connection) => connection.exec(statements))).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  })
})

test('says so when there is no folder for temporary files', async () => {
  const { path } = inUse()
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, join(path, 'missing'))
  onTestFinished(() => void vi.unstubAllEnvs())
  await expect(countRows(path)).rejects.toThrow(/Cannot copy .*Set TMPDIR/)
})

test.skipIf(process.platform === 'win32')('leaves no copy for a kill to strand', async () => {
  const [{ path }, folder] = [inUse(), tempFolder()]
  vi.stubEnv('TMPDIR', folder)
  onTestFinished(() => void vi.unstubAllEnvs())
  expect(await readDatabaseCopy(path, () => readdirSync(folder))).toEqual([])
})
