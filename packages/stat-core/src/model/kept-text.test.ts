import fc from 'fast-check'
import { expect, test } from 'vitest'
import { vocabulary } from '../sources/claude-code/vocabulary.ts'
import { classOfKept, keptDescription, keptError, keptPath, shownOf } from './kept-text.ts'

test.each([
  'Find sync package imports',
  'Round 2: alice comparison',
  "Review the user's cart (src/cart.ts:42), e2e tests & C++ - part 1/2",
  'Prüfe die Tests für #12',
  '调查登录失败：第二步',
])('the description "%s" is kept whole', (text) => {
  expect(keptDescription(text)).toBe(text)
})

test.each([
  ['Run mysql -phunter2 shop', 'Run mysql …'],
  ['curl -u ann:hunter2', 'curl …'],
  ['Log in as ann:hunter2', 'Log in as …'],
  ['sshpass -p hunter2 ssh', 'sshpass …'],
  ['Try DB_PASS=hunter2 make', 'Try …'],
  ['Set adminPass = "hunter2"', 'Set adminPass …'],
  ["Use 'hunter2'", 'Use …'],
  ['Send Cookie: 8f3a91bc', 'Send Cookie: …'],
  ['Post to hooks.slack.com/services/T0/B0/hunter2', 'Post to …'],
  ['Open postgres://app:p@ss@db/main', 'Open …'],
  ['Check this\nconst a', 'Check this …'],
])('the description "%s" ends with its plain words', (text, kept) => {
  expect(keptDescription(text)).toBe(kept)
})

test.each([
  ['/data/R&D/day=3/a b', 'read', true],
  ['\\\\?\\C:\\code\\a.ts', 'edit', true],
  ['https://files.example/a.png?sv=1&sig=hunter2', 'read', false],
  ['a.ts\nconst a = 1', 'edit', false],
  ['/code/a.ts', 'other', true],
  ['/services/T0/B0/hunter2', 'other', false],
  ['/a.json?sig=hunter2.x', 'other', false],
] as const)('the path %j of a tool of kind %s is shown: %s', (path, kind, isShown) => {
  expect(shownOf(keptPath(path, kind))).toBe(isShown ? path : null)
  expect(keptPath(path, kind)).not.toBe(keptPath(`${path}2`, kind))
})

test('a source with no phrases keeps the class of an error, and whether two are the same', () => {
  const toy = {
    toolKind: () => 'other',
    failureClass: ({ text }) => (text?.includes('slow') ? 'timed-out' : undefined),
  }
  const keep = (text, code = null) => keptError({ text, code }, toy)
  const kept = keep('hunter2 was slow', 'a code that quotes hunter2')
  expect(JSON.stringify(kept)).not.toMatch(/hunter2|slow/)
  expect(classOfKept(toy, 'run', keptError(kept, toy))).toBe('timed-out')
  expect(keep('hunter2 was slow')).toEqual(kept)
  expect(keep('hunter3 was slow')).not.toEqual(kept)
})

test('what was kept is kept as it is', () => {
  const pieces = [
    'Exit code 1',
    'hook error',
    'token',
    'a.ts',
    '-p',
    '12345',
    'é',
    '😀',
    'x'.repeat(110),
    ...' \n:=/?"\u001f',
  ]
  const texts = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''))
  fc.assert(
    fc.property(texts, fc.constantFrom('read', 'other'), (text, kind) => {
      expect(keptDescription(keptDescription(text))).toBe(keptDescription(text))
      expect(keptPath(keptPath(text, kind), kind)).toBe(keptPath(text, kind))
      const error = keptError({ text, code: null }, vocabulary)
      expect(keptError(error, vocabulary)).toEqual(error)
    }),
    { numRuns: 2000 },
  )
})
