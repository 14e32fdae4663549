import fc from 'fast-check'
import { expect, test } from 'vitest'
import { csvLine, safeJson, safeJsonLines } from './safe-text.ts'

test.for([
  ['feature/a-b', 'feature/a-b'],
  ['two\nlines', '"two\nlines"'],
  ['say "hi"', '"say ""hi"""'],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['  =A1', "'  =A1"],
  ['\tA1', `"'\tA1"`],
  ['=SUM(1,2)', `"'=SUM(1,2)"`],
  ['\x1b[2J', '\ufffd[2J'],
])('%j is written as %j', ([text, expected]) => {
  expect(csvLine([text])).toBe(expected)
})

test('numbers are unrounded, and none is an empty cell', () => {
  expect(csvLine([null, 0, 0.123456789, 1234567])).toBe(',0,0.123456789,1234567')
})

test('a document printed in pieces is the same text as in one', () => {
  const value = fc.oneof(fc.anything({ withDate: true }), fc.array(fc.anything({ stringUnit: 'binary' })))
  fc.assert(
    fc.property(fc.dictionary(fc.string(), value), (members) => {
      const document = { ...members, schemaVersion: 1 }
      expect([...safeJsonLines(document)].join('\n')).toBe(safeJson(document, 2))
    }),
    { seed: 1 },
  )
})
