import { expect, test } from 'vitest'
import { UNDATED } from '../model/facts.ts'
import { noQuantities } from '../model/tokens.ts'
import { toUsd } from './money.ts'
import { createPriceBook } from './price-book.ts'

const refresh = (model, day, input, output) => {
  const from = `${day}T12:00:00.000Z`
  return { model, from, asOf: from, source: 'feed', rates: { input, output } }
}
const modelAfter = (...refreshed) => createPriceBook({ refreshed }).search(refreshed[0].model)[0]

test('a later built-in period ends an older refresh', () => {
  expect(modelAfter(refresh('claude-sonnet-5-5', '2026-10-01', 4, 20)).periods).toMatchObject([
    { from: null, rates: { input: 2, cacheRead: 0.2 } },
    {
      from: '2026-10-01T12:00:00.000Z',
      rates: { input: 4, cacheRead: 0.4 },
      origins: { cacheRead: { basis: 'ratio' } },
    },
    { from: '2026-10-07', rates: { input: 2, cacheRead: 0.1 } },
  ])
})

test('the tier and multipliers stay where a feed has none', () => {
  expect(modelAfter(refresh('claude-opus-4-6', '2026-03-01', 4, 20))).toMatchObject({
    usResidencyMultiplier: 1.1,
    periods: [
      {},
      { rates: { input: 4 }, longContext: { overTokens: 200_000 }, fastMultiplier: 6 },
      { longContext: null },
    ],
  })
})

test('the price in force adds no period and prices nothing again', () => {
  const book = createPriceBook({ refreshed: [refresh('claude-opus-5-6', '2027-01-01', 4, 20)] })
  expect(book.fingerprint).toBe(createPriceBook().fingerprint)
})

test('an estimate stays one through a change of price, until a feed states the rate', () => {
  const stated = { ...refresh('claude-new-1', '2027-03-01'), rates: { input: 2, cacheRead: 0.2, output: 9 } }
  const { periods } = modelAfter(
    stated,
    refresh('claude-new-1', '2027-01-01', 1, 5),
    refresh('claude-new-1', '2027-02-01', 2, 9),
  )
  expect(
    periods.map(({ from, rates, origins }) => [from?.slice(0, 10), rates.cacheRead, origins.cacheRead.basis]),
  ).toEqual([
    [undefined, 0.1, 'estimate'],
    ['2027-02-01', 0.2, 'estimate'],
    ['2027-03-01', 0.2, 'stated'],
  ])
})

test("the user's override covers a later refresh, rate by rate", () => {
  const refreshed = [refresh('claude-opus-5', '2027-02-01', 4, 20)]
  const book = createPriceBook({ refreshed, prices: { 'claude-opus-5': { from: '2027-01-01', output: 18 } } })
  expect(book.search('claude-opus-5')[0].periods.map(({ rates }) => [rates.input, rates.output])).toEqual([
    [5, 25],
    [5, 18],
    [4, 18],
  ])
})

test('a request with no date keeps its cost', () => {
  const book = createPriceBook({ refreshed: [refresh('claude-opus-5', '2027-02-01', 4, 20)] })
  expect(toUsd(book.price({ ...noQuantities(), model: 'claude-opus-5', inputTokens: 1e6 }, UNDATED).input)).toBe(5)
})
