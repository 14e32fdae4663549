import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { lacksPublicFixtures, PUBLIC_FIXTURES, readJson } from '../../../../testing/files.ts'
import { tableFiles } from '../../prices/tables.js'
import { noQuantities } from '../model/tokens.ts'
import { priceDoubts } from './doubts.ts'
import { makerOf } from './makers.ts'
import { totalCost, toUsd } from './money.ts'
import { otherMakers } from './other-makers.ts'
import { createPriceBook } from './price-book.ts'

const bookOf = (options) => createPriceBook({ tables: [otherMakers], ...options })
const whole = bookOf()
const MILLION_OUT = { outputTokens: 1e6 }

function usd(model, charge = MILLION_OUT, date = '2026-12-24', book = whole) {
  const cost = book.price(
    { ...noQuantities(), fast: false, usResidency: false, batch: false, model, ...charge },
    Date.parse(date),
  )
  return cost && toUsd(totalCost(cost))
}

test('the tables are what their script writes', async () => {
  for (const [url, text] of await tableFiles(makerOf)) expect(readFileSync(url, 'utf8')).toBe(text)
})

test('every model is listed once, and found by its own id', () => {
  expect(whole.models.length).toBeGreaterThan(300)
  expect(whole.models.filter((model) => whole.find(model.id) !== model)).toEqual([])
})

test.each([
  ['gpt-6.3-astra gpt-6.2-astra', [8, 0.4, 10, 40]],
  ['gpt-6.2-sol gpt-6.1-sol', [2, 0.1, 2.5, 10]],
  ['gpt-6.1-terra', [1, 0.05, 1.25, 5]],
  ['gpt-6-astra', [10, 1, 12.5, 50]],
  ['gpt-6-sol', [2, 0.2, 2.5, 10]],
  ['gpt-6-luna', [0.1, 0.01, 0.125, 0.5]],
  ['gpt-5.6-sol gpt-5.6', [5, 0.5, 6.25, 30]],
  ['gpt-5.5', [5, 0.5, 5, 30]],
  ['gpt-5.4-mini', [0.75, 0.075, 0.75, 4.5]],
  ['gpt-5.2 gpt-5.2-codex gpt-5.3-codex', [1.75, 0.175, 1.75, 14]],
  ['gpt-5 gpt-5-codex gpt-5.1 gpt-5.1-codex gpt-5.1-codex-max gemini-2.5-pro', [1.25, 0.125, 1.25, 10]],
  ['gpt-5.1-codex-mini gpt-5-mini', [0.25, 0.025, 0.25, 2]],
  ['codex-mini-latest', [1.5, 0.375, 1.5, 6]],
])('%s is built in, under its own name', (names, rates) => {
  const book = createPriceBook()
  const kinds = ['inputTokens', 'cacheReadTokens', 'cacheWrite5mTokens', 'outputTokens']
  for (const name of names.split(' ')) {
    expect(book.modelId(name)).toBe(name)
    expect(kinds.map((kind) => usd(name, { [kind]: 1000 }, undefined, book))).toEqual(
      rates.map((rate) => expect.closeTo(rate / 1000, 12)),
    )
  }
})

test.each([
  ['gpt-5.6-sol', {}, '2026-08-20T23:59Z', 30],
  ['gpt-5.6-sol', {}, '2026-08-21', 20],
  ['gpt-5.6-sol', {}, '2026-12-01', 30],
  ['gemini-4-argon', {}, '2026-11-30', 10],
  ['gemini-4-argon', { fast: true }, '2026-12-01', 36],
  ['gemini-4-argon', { tier: 'flex', webSearches: 2 }, '2026-12-01', 10.028],
  ['gemini-2.5-pro', { inputTokens: 200_001 }, undefined, 15.5000025],
  ['gpt-5.4', { cacheReadTokens: 272_000 }, undefined, 15.068],
  ['gpt-5.4', { cacheReadTokens: 272_001, tier: 'flex' }, undefined, 11.31800025],
  ['gpt-5.4-mini', { cacheReadTokens: 300_000 }, undefined, 4.5225],
  ['gpt-5.5', { fast: true }, undefined, 75],
  ['gpt-5.1-codex-mini', { fast: true }, undefined, 3.6],
  ['gpt-5.5', { batch: true }, undefined, 15],
  ['grok-4.3', { batch: true }, undefined, 2],
  ['gpt-6.2-sol', { tier: 'ultrafast' }, '2027-02-28', 30],
  ['gpt-6.2-sol', { tier: 'ultrafast' }, '2027-03-01', 60],
  ['gpt-5.5', { tier: 'ultrafast' }, undefined, null],
  ['gpt-5-nano', { fast: true }, undefined, null],
  ['glm-5.3', { batch: true }, undefined, null],
  ['claude-opus-5', { tier: 'flex' }, undefined, null],
])('a million tokens out of %s with %o on %s', (model, terms, date, expected) => {
  expect(usd(model, { ...MILLION_OUT, ...terms }, date)).toBe(expected)
})

test.each([
  ['openai/gpt-5.5', 'gpt-5.5'],
  ['gpt-5-5-2026-04-23', 'gpt-5.5'],
  ['gpt-4o-2024-05-13', 'gpt-4o-2024-05-13'],
  ['models/gemini-2.5-pro-preview-06-05', 'gemini-2.5-pro'],
  ['gemini-2.5-flash-preview-05-20', 'gemini-2.5-flash-preview'],
  ['gemini-3.1-pro-preview-customtools', 'gemini-3.1-pro-preview'],
  ['openrouter/z-ai/GLM-5.3[1m]', 'glm-5.3'],
  ['MiniMax-M2.5', 'minimax-m2.5'],
])('%s is %s', (spelling, id) => {
  expect(whole.modelId(spelling)).toBe(id)
})

test.each(['gpt-5.5-turbo', 'gpt-7', 'codex-auto-review', 'gemini-2.5-pro-tts', 'gemini-flash-latest', 'glm-4.6:free'])(
  '%s has no price',
  (model) => expect(usd(model)).toBeNull(),
)

test("a maker's rows are built only when one of its models is met, and the fingerprint does not depend on it", () => {
  const rows = { zai: vi.fn(otherMakers.rows.zai), xai: vi.fn(otherMakers.rows.xai) }
  const book = createPriceBook({ tables: [{ ...otherMakers, rows }] })
  for (const name of ['claude-opus-5', 'gpt-5.5', 'unknown']) book.find(name)
  book.search('opus')
  expect(rows.zai).not.toHaveBeenCalled()
  expect(['glm-4.6', 'glm-5.3'].map((model) => usd(model, MILLION_OUT, undefined, book))).toEqual([2.2, 4.4])
  expect([rows.zai.mock.calls.length, rows.xai.mock.calls.length]).toEqual([1, 0])
  expect(book.fingerprint).toBe(whole.fingerprint)
  expect(createPriceBook().find('glm-4.6')).toBeNull()
  expect(createPriceBook().fingerprint).not.toBe(whole.fingerprint)
})

test('a refresh changes the fingerprint, and confirming it does not', () => {
  const price = { model: 'glm-4.6', from: '2026-12-20T00:00:00.000Z', source: 'feed', rates: { input: 1, output: 3 } }
  const [first, again] = ['2026-12-20', '2026-12-22'].map((asOf) => bookOf({ refreshed: [{ ...price, asOf }] }))
  expect(['2026-12-19', '2026-12-21'].map((date) => usd('z-ai/glm-4.6', MILLION_OUT, date, first))).toEqual([2.2, 3])
  expect(first.fingerprint).not.toBe(whole.fingerprint)
  expect(again.fingerprint).toBe(first.fingerprint)
})

describe("the user's prices", () => {
  test("under a model's id hold for every spelling, and under a gateway's for that one", () => {
    const book = bookOf({ prices: { 'z-ai/glm-4.6': { output: 1 }, 'GLM-4.6': { output: 3 } } })
    const costs = ['glm-4.6', 'zai/glm-4.6', 'z-ai/glm-4.6'].map((model) => usd(model, MILLION_OUT, undefined, book))
    expect(costs).toEqual([3, 3, 1])
    expect(book.models.filter(({ id }) => id === 'glm-4.6')).toMatchObject([{ source: 'config' }])
  })

  test("keep a model's tiers, and may be named by an alias", () => {
    const book = bookOf({ prices: { 'gpt-5.5': { output: 8 } }, modelAliases: { deployment: 'openai/gpt-5.5' } })
    expect(usd('deployment', { ...MILLION_OUT, tier: 'flex' }, undefined, book)).toBe(4)
  })

  test('for a known model of another maker raise no doubt', async () => {
    expect(await priceDoubts(bookOf({ prices: { 'glm-4.6': { output: 3 } } }), async () => ['gpt-5'])).toEqual([])
  })
})

test.skipIf(lacksPublicFixtures())('each request that Codex was billed for costs what the bill says', () => {
  const root = join(PUBLIC_FIXTURES, '../codex')
  const scenarios = readdirSync(root, { withFileTypes: true }).filter((entry) => entry.isDirectory())
  const billed = scenarios
    .flatMap(({ name }) => readJson(root, name, 'ledger.json').requests)
    .filter(({ costUsd }) => costUsd > 0)
  expect(billed.length).toBeGreaterThan(100)
  for (const { model, serviceTier, usage, costUsd } of billed) {
    const charge = {
      inputTokens: usage.input,
      cacheReadTokens: usage.cacheRead,
      cacheWrite5mTokens: usage.cacheWrite,
      outputTokens: usage.output,
      fast: serviceTier === 'priority',
      tier: serviceTier === 'flex' ? 'flex' : undefined,
    }
    expect(usd(model, charge, '2026-12-27'), model).toBeCloseTo(costUsd, 7)
  }
})
