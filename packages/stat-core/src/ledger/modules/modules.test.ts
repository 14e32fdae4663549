import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { openJournal } from '../../journal/index.ts'
import { openLedger } from '../index.ts'

const MIGRATIONS = [
  'create table notes (text text primary key)',
  "alter table notes add column mood text default 'fine'",
]

function notes(format, store = () => ({ damaged: 0 })) {
  return {
    name: 'notes',
    migrations: MIGRATIONS.slice(0, format),
    journal: { notes: async () => store },
    open:
      ({ read }) =>
      () =>
        read({}, ({ db }) => db.selectFrom('notes').selectAll().execute()),
  }
}

function storeNotes(connection, entries) {
  for (const { text } of entries) connection.prepare('replace into notes (text) values (?)').run(text)
  return { damaged: 0 }
}

async function syncedNotes(home, module) {
  const ledger = await openLedger({
    database: join(home, 'ledger.db'),
    journal: join(home, 'journal'),
    modules: [module],
  })
  try {
    await ledger.sync()
    return await ledger.modules.notes()
  } finally {
    await ledger.close()
  }
}

test("a module's tables migrate forward with their rows, and a newer format is refused", async () => {
  const home = tempFolder()
  openJournal(join(home, 'journal'), 'notes').append({ text: 'a' })
  expect(await syncedNotes(home, notes(1, storeNotes))).toEqual([{ text: 'a' }])
  expect(await syncedNotes(home, notes(2))).toEqual([{ text: 'a', mood: 'fine' }])
  await expect(syncedNotes(home, notes(1))).rejects.toMatchObject({ code: 'DATABASE_NEWER' })
})

test('entries that could not be stored stay in the journal', async () => {
  const home = tempFolder()
  openJournal(join(home, 'journal'), 'notes').append({ text: 'a' })
  const failing = () => {
    throw new Error('no room')
  }
  await expect(syncedNotes(home, notes(1, failing))).rejects.toThrow('no room')
  expect(await syncedNotes(home, notes(1, storeNotes))).toEqual([{ text: 'a' }])
  expect(readdirSync(join(home, 'journal'))).toEqual([])
})

test('a line that is written between the last read of a file and its deletion is not lost', async () => {
  const home = tempFolder()
  const journal = openJournal(join(home, 'journal'), 'notes')
  journal.append({ text: 'early' })
  await syncedNotes(
    home,
    notes(1, (connection, entries) => {
      journal.append({ text: 'late' })
      return storeNotes(connection, entries)
    }),
  )
  expect(await syncedNotes(home, notes(1, storeNotes))).toEqual([{ text: 'early' }, { text: 'late' }])
})

test('a ledger in memory may not empty a journal', async () => {
  await expect(openLedger({ database: ':memory:', journal: tempFolder() })).rejects.toMatchObject({
    code: 'INVALID_INPUT',
  })
})
