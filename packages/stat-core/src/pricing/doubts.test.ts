import { expect, test } from 'vitest'
import { priceDoubts } from './doubts.ts'
import { createPriceBook } from './price-book.ts'

const RATES = { input: 0.02, output: 0.1, cacheRead: 0.002, cacheWrite5m: 0, cacheWrite1h: 0 }
const doubts = (prices, used = undefined) => priceDoubts(createPriceBook({ prices }), used && (async () => used))

test.each([
  [
    { 'claude-sonnet-4-6': { output: 0.000015 } },
    'output at $0.000015 per million tokens. If that is per token, write 15,',
  ],
  [
    { 'claude-sonnet-4-6': { cacheRead: 3e-7 } },
    'cacheRead at $0.0000003 per million tokens. If that is per token, write 0.3,',
  ],
  [{ 'claude-sonnet-4-6': { cacheRead: 0.0003 } }, 'per thousand tokens, write 0.3,'],
  [{ 'claude-sonnet-4-6': [{ output: 14 }, { from: '2026-06-01', output: 0.015 }] }, 'per thousand tokens, write 15,'],
  [{ mine: { ...RATES, input: 0.000003 } }, 'per token, write 3,'],
  [{ 'claude-sonet-4-6': RATES }, 'for no known model. Did you mean "claude-sonnet-4-6"?'],
])('doubts %j', async (prices, sentence) => {
  expect(await doubts(prices)).toEqual([expect.stringContaining(sentence)])
})

test('takes a discount, a free model, a cheap one, and a new one that is in use', async () => {
  const prices = { 'claude-sonnet-4-6': { output: 1.5, input: 0 }, 'claude-sonnet-4-9': RATES }
  expect(await doubts(prices, ['claude-sonnet-4-9'])).toEqual([])
  expect(await doubts({ mine: RATES })).toEqual([])
})

test('doubts a price that no request uses', async () => {
  expect(await doubts({ 'my-modle': RATES, other: RATES }, ['my-model'])).toEqual([
    'The price of "my-modle" applies to no stored request. Did you mean "my-model"?',
    'The price of "other" applies to no stored request. Check its spelling.',
  ])
})
