import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bytes, compact, cost, duration, integer, localTime, percent, shortId, shortNames, usd } from './format.ts'

test('whole numbers are grouped as in English', () => {
  fc.assert(fc.property(fc.maxSafeNat(), (value) => integer(value) === value.toLocaleString('en-US')))
})

test('short forms keep three figures, also where they round up to the next unit', () => {
  const values = [0, 999, 1000, 999_499, 999_500, 1_234_567, 999_500_000, 4.2e12]
  expect(values.map(compact)).toEqual(['0', '999', '1.00K', '999K', '1.00M', '1.23M', '1.00B', '4.20T'])
  expect([0, 1, 999, 1500, 999_500, 3e9, 2.5e12].map(bytes)).toEqual([
    '0 bytes',
    '1 byte',
    '999 bytes',
    '1.50 kB',
    '1.00 MB',
    '3.00 GB',
    '2.50 TB',
  ])
})

test('money is in cents, and something is never nothing', () => {
  const values = [null, 0, 0.000001, 0.005, 0.999, 1234.5]
  expect(values.map(usd)).toEqual(['-', '$0.00', '<$0.01', '$0.01', '$1.00', '$1,234.50'])
})

test('a cost says when it leaves requests out', () => {
  expect(cost({ costUsd: 2, unpricedRequests: 0 })).toBe('$2.00')
  expect(cost({ costUsd: 2, unpricedRequests: 1 })).toBe('$2.00+')
  expect(cost({ costUsd: 0, unpricedRequests: 1 })).toBe('unpriced')
})

test('a share never rounds to none or all', () => {
  const shares = [null, Number.NaN, 0, 0.004, 0.456, 0.996, 1]
  expect(shares.map(percent)).toEqual(['-', '-', '0%', '<1%', '46%', '>99%', '100%'])
})

test('a duration has its two largest units', () => {
  const values = [400, 59_600, 3_660_000, 47 * 3_600_000, 49 * 3_600_000]
  expect(values.map(duration)).toEqual(['0s', '1m 0s', '1h 1m', '47h 0m', '2d 1h'])
})

test('a time follows its zone', () => {
  expect(localTime('2026-05-31T15:00:00Z', 'UTC+09:00')).toBe('2026-06-01 00:00')
  expect(localTime('2026-05-31T18:30:00Z', 'Asia/Kolkata')).toBe('2026-06-01 00:00')
})

test('a folder is named by its last part on any system', () => {
  const paths = ['/code/shop/', '/code/shop/web', '/code/blog/web', 'C:\\code\\api', '/web', '/app', 'Store', '/', null]
  const names = ['shop', 'shop/web', 'blog/web', 'api', '/web', 'app', 'Store', '/', '(none)']
  expect(paths.map(shortNames(paths))).toEqual(names)
})

test('ids that begin with a time are shown to the millisecond', () => {
  const ids = ['3f2a9c1e-77b0-4c1d-9e55-0a1b2c3d4e5f', '01a2b744-7612-7cb2-b396-b8195b1647d4', 'ses_5d3d80a8bffeAbCdEf']
  expect(ids.map(shortId)).toEqual(['3f2a9c1e', '01a2b744-7612', 'ses_5d3d80a8b'])
})
