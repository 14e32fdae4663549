import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LIMITS } from '../contract/wire.ts'
import { formatPath, parsePath } from './path.ts'
import { secretKeys } from './redact.ts'
import { isTruncated, snapshot } from './snapshot.ts'

test('plain JSON comes through unchanged, whatever its keys', () => {
  const key = fc.constantFrom('a', 'b.c', '', 'constructor', '__proto__', 'toJSON', 'length')
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.integer(),
      fc.boolean(),
      fc.array(tie('value')),
      fc.dictionary(key, tie('value')),
    ),
  }))
  fc.assert(fc.property(value, (json) => JSON.stringify(snapshot(json)) === JSON.stringify(json)))
})

test('what JSON cannot hold is still shown', () => {
  const loop = { name: 'loop' }
  loop.self = loop
  const shared = { n: 1 }
  const state = {
    loop,
    twice: [shared, shared],
    map: new Map([[1, new Set(['a'])]]),
    numbers: [10n, 2n ** 64n, Number.NaN],
    date: new Date(0),
    bytes: Buffer.alloc(3),
    position: new Float32Array([1.5, 2]),
    pattern: /a+/,
    cart: new (class Cart {})(),
    error: new TypeError('no'),
    method() {},
    get broken() {
      throw new Error('not ready')
    },
  }
  expect(snapshot(state)).toEqual({
    loop: { name: 'loop', self: '[circular]' },
    twice: [{ n: 1 }, { n: 1 }],
    map: { 1: ['a'] },
    numbers: [10, '18446744073709551616', 'NaN'],
    date: '1970-01-01T00:00:00.000Z',
    bytes: '[3 bytes]',
    position: [1.5, 2],
    pattern: '/a+/',
    cart: '[opaque Cart]',
    error: 'TypeError: no',
    broken: '[threw: not ready]',
  })
})

test('depth cuts with a marker that says what is left out', () => {
  const cut = snapshot({ n: 1, list: [1, 2], empty: {}, object: { a: 1 } }, { depth: 1 })
  expect(cut).toEqual({ n: 1, list: [{ $truncated: '2 items' }], empty: {}, object: { $truncated: '1 keys' } })
  expect(isTruncated(cut)).toBe(true)
})

test('a huge branch is cut, leaves its neighbours whole, and can be reached by path', () => {
  const state = { huge: Array.from({ length: 300_000 }, (_, id) => ({ id })), cart: { items: 2 } }
  const { huge, cart } = snapshot(state)
  expect(huge.at(-1)).toEqual({ $truncated: '280000 more items' })
  expect(cart).toEqual({ items: 2 })
  expect(snapshot(state, { path: 'huge[299999].id' })).toBe(299_999)
  expect(snapshot(state, { path: 'huge[id=7]' })).toEqual({ id: 7 })
})

test('endless and exploding values stay bounded', () => {
  const endless = () => ({
    get left() {
      return endless()
    },
    get right() {
      return endless()
    },
  })
  for (const value of [endless(), Array(1e9), Array(5000).fill('x'.repeat(1e6))]) {
    const copy = snapshot(value)
    expect(isTruncated(copy)).toBe(true)
    expect(JSON.stringify(copy).length).toBeLessThan(2 * LIMITS.snapshotCharacters)
  }
})

test('secrets are hidden by key, and no path leads into them', () => {
  const state = {
    DB_PASSWORD: 'p',
    accessToken: 't',
    credentials: { user: 'u' },
    email: 'e',
    inputTokens: 5,
    hasSecret: true,
  }
  expect(snapshot(state, { isSecret: secretKeys(['E-Mail']) })).toEqual({
    DB_PASSWORD: '[redacted]',
    accessToken: '[redacted]',
    credentials: '[redacted]',
    email: '[redacted]',
    inputTokens: 5,
    hasSecret: true,
  })
  expect(() => snapshot(state, { path: 'credentials.user' })).toThrow('The nearest valid path is credentials.')
})

test('ordinary keys that resemble secrets stay visible, and their secret namesakes do not', () => {
  const ordinary = {
    author: 'Ann',
    token_count: 4,
    tokens: { input: 512, cacheRead: 64 },
    costPerToken: 0.1,
    cookies: 12,
    passwordAttempts: 3,
    pass: 9,
  }
  expect(snapshot(ordinary)).toEqual(ordinary)
  const secret = [
    { tokens: ['abc'] },
    { tokens: { x7Kq2: 1700000000 } },
    { tokens: new Map([['input', 'abc']]) },
    { cookies: 'sid=1' },
    { password: 1234 },
    { secretCode: 1234 },
    { password2: 1234 },
    { db_pass: 'hunter2' },
  ]
  expect(snapshot(secret).flatMap(Object.values)).toEqual(secret.map(() => '[redacted]'))
})

test('a path under redact hides its last key', () => {
  const isSecret = secretKeys(['user.email'])
  expect(snapshot({ user: { email: 'a@b.c' } }, { isSecret })).toEqual({ user: { email: '[redacted]' } })
})

test('entries whose keys are secrets are still counted', () => {
  const sessions = Object.fromEntries(['a', 'b'].map((letter) => [`ghp_${letter.repeat(20)}`, letter]))
  expect(snapshot(sessions)).toEqual({ '[redacted]': 'a', '[redacted] #2': 'b' })
})

test.each([
  ['Authorization: Basic dXNlcjpwdw==', 'Authorization: Basic [redacted]'],
  ['postgres://app:hunter2@db/shop', 'postgres://app:[redacted]@db/shop'],
  ['sent Bearer abcdefgh1234 twice', 'sent Bearer [redacted] twice'],
  ['/login?token=abc&next=1', '/login?token=[redacted]&next=1'],
  ['{"password":"hunter2"}', '{"password":"[redacted]"}'],
  [`key sk-${'a'.repeat(24)}`, 'key [redacted]'],
  ['http://localhost:3000/a task-list', 'http://localhost:3000/a task-list'],
])('secrets are hidden inside text: %s', (text, shown) => {
  expect(snapshot(text)).toBe(shown)
})

test('a wrong path names the nearest valid one, and never reaches a prototype', () => {
  const state = { cart: { lines: [{ sku: 'tea' }] }, user: {} }
  expect(() => snapshot(state, { path: 'crat.lines[4].skew' })).toThrow('The nearest valid path is cart.lines[0].sku.')
  for (const path of ['user.constructor', 'user.__proto__', 'cart.lines.length', 'cart.lines.map'])
    expect(() => snapshot(state, { path })).toThrow(`There is no ${path}.`)
  expect(() => snapshot(state, { path: 'cart..[' })).toThrow('is not a path')
  expect(snapshot(state, { path: 'cart.lines.0.sku' })).toBe('tea')
})

test('every path reads back as it was written', () => {
  const step = fc.oneof(
    fc.string(),
    fc.nat(),
    fc.record({ id: fc.oneof(fc.string(), fc.integer(), fc.double({ min: 1e-30, max: 1e30, noNaN: true })) }),
  )
  fc.assert(fc.property(fc.array(step), (steps) => void expect(parsePath(formatPath(steps))).toEqual(steps)))
})
