import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Table } from './table.ts'

function newTable() {
  const connection = new Database(':memory:')
  connection.exec('create table things (key integer not null unique, place integer not null)')
  return new Table(connection, 'things', ['key', 'place'])
}

test('insertAll keeps the first row of each key and returns the others, wherever they fall', () => {
  const keys = fc.array(fc.nat(150), { maxLength: 120, size: 'max' })
  fc.assert(
    fc.property(keys, keys, (...batches) => {
      const [together, singly] = [newTable(), newTable()]
      for (const batch of batches) {
        const rows = batch.map((key, place) => [key, place])
        expect(together.insertAll(rows, (row) => row)).toEqual(rows.filter((row) => !singly.insert(row)))
      }
      expect(together.where('true order by key')()).toEqual(singly.where('true order by key')())
    }),
  )
})

test('insertAll does not pass over a row that breaks a rule', () => {
  const rows = Array.from({ length: 64 }, (_, key) => [key, key === 5 ? null : 0])
  expect(() => newTable().insertAll(rows, (row) => row)).toThrow(/NOT NULL/)
})
