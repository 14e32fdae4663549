import { expect, test } from 'vitest'
import { csvLine } from './safe-text.ts'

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
