import { expect, test } from 'vitest'
import { shorten, wrap } from './text.ts'

test.for([
  ['general-purpose', 8, 'general…'],
  ['/code/work/app', 8, '…ork/app'],
  ['C:\\code\\work\\app', 5, '…\\app'],
  ['日本語です', 6, '日本…'],
  ['👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧', 5, '👩‍👩‍👧👩‍👩‍👧…'],
  ['fits', 4, 'fits'],
])('%s in %i cells is %s', ([text, width, expected]) => {
  expect(shorten(text, width)).toBe(expected)
})

test('a sentence breaks at spaces, and a long word stays whole so that it can be copied', () => {
  expect(wrap('one two three /a/very/long/path four', 9, 2)).toEqual([
    'one two',
    '  three',
    '  /a/very/long/path',
    '  four',
  ])
})
