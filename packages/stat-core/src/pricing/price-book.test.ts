import { describe, expect, test } from 'vitest'
import { noQuantities } from '../model/tokens.ts'
import { longContextRates } from './models.ts'
import { totalCost, toUsd } from './money.ts'
import { planFeeUsd } from './plans.ts'
import { createPriceBook } from './price-book.ts'

const builtIn = createPriceBook()

function usd(model, charge, date = '2026-12-24', book = builtIn) {
  const cost = book.price(
    { ...noQuantities(), fast: false, usResidency: false, batch: false, model, ...charge },
    Date.parse(date),
  )
  return cost && toUsd(totalCost(cost))
}

const MILLION_OUT = { outputTokens: 1e6 }

test.each([
  ['fable-5-2 mythos-5-2', [8, 10, 16, 0.2, 40]],
  ['fable-5-1 mythos-5-1', [10, 12.5, 20, 0.25, 50]],
  ['fable-5 mythos-5', [10, 12.5, 20, 1, 50]],
  ['opus-5-6 opus-5-5', [4, 5, 8, 0.2, 20]],
  ['opus-5 opus-4-8 opus-4-7 opus-4-6 opus-4-5', [5, 6.25, 10, 0.5, 25]],
  ['opus-4-1 opus-4 3-opus', [15, 18.75, 30, 1.5, 75]],
  ['sonnet-5-6 sonnet-5-5', [2, 2.5, 4, 0.1, 10]],
  ['sonnet-5', [2, 2.5, 4, 0.2, 10]],
  ['sonnet-4-6 sonnet-4-5 sonnet-4 3-7-sonnet 3-5-sonnet 3-5-sonnet-20240620 3-sonnet', [3, 3.75, 6, 0.3, 15]],
  ['haiku-5-5', [0.1, 0.125, 0.2, 0.01, 0.5]],
  ['haiku-4-5', [1, 1.25, 2, 0.1, 5]],
  ['3-5-haiku', [0.8, 1, 1.6, 0.08, 4]],
  ['3-haiku', [0.25, 0.3, 0.5, 0.03, 1.25]],
])('list prices of %s', (names, rates) => {
  const kinds = ['inputTokens', 'cacheWrite5mTokens', 'cacheWrite1hTokens', 'cacheReadTokens', 'outputTokens']
  for (const name of names.split(' ')) {
    expect(kinds.map((kind) => usd(`claude-${name}`, { [kind]: 1000 }))).toEqual(
      rates.map((rate) => expect.closeTo(rate / 1000, 12)),
    )
  }
})

test.each([
  ['claude-sonnet-4-5', 'claude-sonnet-4-5-20250929'],
  ['claude-opus-4-0', 'claude-opus-4-20250514'],
  ['Claude-Sonnet-4-6[1m]', 'claude-sonnet-4-6'],
  ['anthropic.claude-haiku-4-5-20251001-v1:0', 'claude-haiku-4-5-20251001'],
  ['apac.anthropic.claude-opus-4-6-v1', 'claude-opus-4-6'],
  ['arn:aws:bedrock:us-east-1:1:inference-profile/us.anthropic.claude-opus-4-8', 'claude-opus-4-8'],
  ['claude-3-5-sonnet-v2@20241022', 'claude-3-5-sonnet-20241022'],
  ['claude-3-5-haiku-latest', 'claude-3-5-haiku-20241022'],
  ['claude-opus-4-6-thinking', 'claude-opus-4-6'],
  ['anthropic/claude-sonnet-4.5:thinking', 'claude-sonnet-4-5-20250929'],
  ['anthropic/claude-sonnet-5.5', 'claude-sonnet-5-5'],
  ['anthropic/claude-4.6-opus-20260205', 'claude-opus-4-6'],
])('%s is %s', (spelling, id) => {
  expect(builtIn.modelId(spelling)).toBe(id)
})

test.each([
  'claude-opus-5-7',
  'claude-opus-6',
  'claude-opus-5-5-mini',
  'claude-haiku-5',
  'claude-opus-4-20270101',
  'claude-sonnet-5-fast',
  'opus',
  'constructor',
])('%s has no price', (model) => {
  expect(usd(model, MILLION_OUT)).toBeNull()
})

test.each([
  ['claude-sonnet-4-5', 200_000, '2026-01-01', 0.6 + 15],
  ['claude-sonnet-4-5', 200_001, '2026-04-30T23:59Z', 1.200006 + 22.5],
  ['claude-sonnet-4', 200_001, '2025-08-11', 0.600003 + 15],
  ['claude-opus-4-6', 300_000, '2026-03-12T23:59Z', 3 + 37.5],
  ['claude-opus-4-6', 300_000, '2026-03-13', 1.5 + 25],
  ['claude-haiku-5-5', 100_000, '2026-11-01', 0.01 + 0.5],
  ['claude-haiku-5-5', 100_001, '2026-11-01', 0.0500005 + 2.5],
])('%s with a prompt of %i on %s', (model, inputTokens, date, expected) => {
  expect(usd(model, { inputTokens, ...MILLION_OUT }, date)).toBeCloseTo(expected, 9)
})

test("Sonnet 5.5's cache reads halve on 2026-10-07", () => {
  expect(['2026-10-06', '2026-10-07'].map((date) => usd('claude-sonnet-5-5', { cacheReadTokens: 1e6 }, date))).toEqual([
    0.2, 0.1,
  ])
})

test.each([
  ['claude-opus-4-7', { fast: true }, 150],
  ['anthropic/claude-opus-5-fast', {}, 50],
  ['claude-opus-5-6', { fast: true, usResidency: true }, 44],
  ['claude-haiku-4-5', { usResidency: true }, 5],
  ['eu.anthropic.claude-haiku-4-5-20251001-v1:0', {}, 5.5],
  ['us.anthropic.claude-sonnet-4-20250514-v1:0', {}, 15],
  ['claude-opus-5', { batch: true }, 12.5],
  ['claude-opus-5', { fast: true, webSearches: 3 }, 50.03],
])('a million tokens out of %s with %o', (model, modes, expected) => {
  expect(usd(model, { ...MILLION_OUT, ...modes })).toBe(expected)
})

test('fast mode and the long-context tier combine', () => {
  expect(usd('claude-opus-4-6', { inputTokens: 1e6, ...MILLION_OUT, fast: true }, '2026-02-20')).toBe(60 + 225)
})

test('the long-context rates that are listed are those that are charged', () => {
  const period = builtIn.search('claude-opus-4-6')[0].periods[0]
  const rates = longContextRates(period.rates, period.longContext)
  expect(rates).toEqual({ input: 10, cacheWrite5m: 12.5, cacheWrite1h: 20, cacheRead: 1, output: 37.5 })
  expect(usd('claude-opus-4-6', { cacheReadTokens: 1e6, ...MILLION_OUT }, '2026-02-20')).toBe(
    rates.cacheRead + rates.output,
  )
})

describe("the user's prices", () => {
  const FIVE_RATES = { input: 1, cacheWrite5m: 1, cacheWrite1h: 1, cacheRead: 1, output: 7 }

  test('replace only the rates given, from their date, in any spelling', () => {
    const book = createPriceBook({
      prices: {
        'sonnet-5.5': [
          { from: '2026-11-01', output: 6 },
          { from: '2026-10-01', output: 8 },
        ],
      },
    })
    const costs = ['2026-09-30', '2026-10-01', '2026-10-31', '2026-11-01'].map((date) =>
      usd('claude-sonnet-5-5', { ...MILLION_OUT, cacheReadTokens: 1e6 }, date, book),
    )
    expect(costs).toEqual([10.2, 8.2, 8.1, 6.1])
    expect(book.fingerprint).not.toBe(builtIn.fingerprint)
  })

  test('add a model, which stays unpriced before its date and in fast mode', () => {
    const book = createPriceBook({ prices: { 'claude-opus-6': { from: '2026-12-01', ...FIVE_RATES } } })
    expect(usd('anthropic/claude-opus-6', MILLION_OUT, '2026-12-01', book)).toBe(7)
    expect(usd('claude-opus-6', MILLION_OUT, '2026-11-30', book)).toBeNull()
    expect(usd('claude-opus-6', { ...MILLION_OUT, fast: true }, '2026-12-01', book)).toBeNull()
  })

  test("for a gateway's thinking form stay apart from the model's", () => {
    const book = createPriceBook({ prices: { 'claude-opus-5-thinking': FIVE_RATES } })
    expect(['-thinking', ''].map((end) => usd(`claude-opus-5${end}`, MILLION_OUT, undefined, book))).toEqual([7, 25])
  })

  test('name a model', () => {
    expect(
      usd(
        'arn:profile/x1',
        MILLION_OUT,
        undefined,
        createPriceBook({ modelAliases: { 'arn:profile/x1': 'claude-opus-5' } }),
      ),
    ).toBe(25)
  })

  test('are refused when they would need a guess', () => {
    expect(() => createPriceBook({ prices: { mine: { input: 1, output: 2 } } })).toThrow(
      'lacks cacheWrite5m, cacheWrite1h, cacheRead',
    )
    expect(() => createPriceBook({ prices: { 'us.anthropic.claude-opus-5': {} } })).toThrow('fast or regional form')
    expect(() => createPriceBook({ modelAliases: { mine: 'claude-opus-9' } })).toThrow('which has no price')
    expect(() => createPriceBook({ prices: { 'claude-opus-4-0': {}, 'claude-opus-4': {} } })).toThrow('a second price')
  })
})

test('plans go by their present and former names', () => {
  expect(['Pro', 'max', 'Max 5x', 'max-20x', 'team premium'].map(planFeeUsd)).toEqual([20, 100, 100, 200, 125])
  expect(() => planFeeUsd('gold')).toThrow('Use one of pro, max, ultra')
})
