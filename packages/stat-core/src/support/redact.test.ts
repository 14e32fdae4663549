import { expect, test } from 'vitest'
import { excerpt } from './redact.ts'

const KEY = 'x'.repeat(24)

test.each([
  [`key sk-ant-${KEY} refused`, 'key [secret] refused'],
  [`ghp_${KEY}`, '[secret]'],
  [`/tmp/login-eyJ${KEY}.${KEY}.${KEY}`, '/tmp/login-[secret]'],
  ['postgres://app:hunter2@db/main', 'postgres://app:[secret]@db/main'],
  [`Authorization: Bearer ${KEY}`, 'Authorization: Bearer [secret]'],
  ['DB_PASSWORD="two words" npm start', 'DB_PASSWORD=[secret] npm start'],
  ['login --token abc --verbose', 'login --token [secret] --verbose'],
  ['/src/task-runner-for-the-token-parser.ts', '/src/task-runner-for-the-token-parser.ts'],
])('%s', (text, expected) => {
  expect(excerpt(text, 200)).toBe(expected)
})

test.each([
  ...'sk- sk_live_ rk_test_ gho_ github_pat_ glpat- xoxb- npm_ hf_ AIza'.split(' ').map((start) => start + KEY),
  ...['AKIA', 'ASIA'].map((start) => start + 'X'.repeat(16)),
  `eyJ${KEY}.${KEY}.${KEY}`,
])('%s is found in a path', (secret) => {
  expect(excerpt(`/keys/${secret}/file`, 200)).toBe('/keys/[secret]/file')
})

test('a cut leaves neither the start of a secret nor half a character', () => {
  expect(excerpt(`the key sk-${KEY}`, 18)).toBe('the key [secret]')
  expect(excerpt('ab😀', 3)).toBe('ab')
})
