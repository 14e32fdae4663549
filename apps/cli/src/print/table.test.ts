import fc from 'fast-check'
import stringWidth from 'string-width'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { table } from './table.ts'

const COLUMNS = [
  { title: 'Name', cell: (row) => row.name, isText: true },
  { title: 'Tokens', cell: () => '1,234,567,890', brief: () => '1.23B', dropOrder: 1 },
  { title: 'Runs', cell: () => '7', dropOrder: 2 },
  { title: 'Cost', cell: () => '$12.00' },
]

beforeEach(() => void vi.stubEnv('NO_COLOR', '1'))
afterEach(() => void vi.unstubAllEnvs())

test.for([
  [80, '/code/a-rather-long-folder/app  1,234,567,890     7  $12.00'],
  [52, '/code/a-rather-long-folder/app   1.23B     7  $12.00'],
  [46, '…-rather-long-folder/app   1.23B     7  $12.00'],
  [40, '…-rather-long-folder/app   1.23B  $12.00'],
  [20, '…-folder/app  $12.00'],
])('in %i columns it shortens numbers, then cuts text, then drops columns', ([width, expected]) => {
  expect(table(COLUMNS, [{ name: '/code/a-rather-long-folder/app' }], { width })[1]).toBe(expected)
})

test('any labels fit, stay in line, and leave the cost whole', () => {
  const unit = fc.constantFrom('a', ' ', '/', '語', '🚀', '❤️', '👩‍👩‍👧', '🇩🇪', 'e\u0301', '\x1b[31m', '\n')
  const rows = fc.array(fc.record({ name: fc.string({ unit, maxLength: 60, size: 'max' }) }), { minLength: 1 })
  fc.assert(
    fc.property(rows, fc.integer({ min: 14, max: 100 }), (rows, width) => {
      for (const line of table(COLUMNS, rows, { width, fill: true }).slice(1)) {
        expect(stringWidth(line)).toBe(width)
        expect(line).toMatch(/^\P{Cc}* \$12\.00$/u)
      }
    }),
  )
})

test('paths that would be cut to the same text start where they differ', () => {
  const rows = ['ann', 'bob'].map((user) => ({ name: `/home/${user}/a-rather-long-folder/app` }))
  const names = table([COLUMNS[0]], rows, { width: 20 }).slice(1)
  expect(names).toEqual(['…/ann/a-rather-long…', '…/bob/a-rather-long…'])
})
