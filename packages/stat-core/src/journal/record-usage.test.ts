import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply as line } from '../../../../testing/lines.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { ledgerOn } from '../../test/ledgers.ts'
import { openLedger } from '../ledger/index.ts'
import { journalFolder, recordUsage } from './index.ts'

const AT = '2026-06-01T10:00:00Z'
const message = (id, usd, usage) => ({
  id,
  model: 'claude-haiku-4-5',
  content: [{ type: 'text', text: 'a secret' }],
  usage: { input_tokens: usd * 1e6, output_tokens: 0, ...usage },
})
const agentResult = (usd) => ({
  type: 'result',
  session_id: 's1',
  modelUsage: { 'claude-haiku-4-5': { inputTokens: usd * 1e6 } },
})

function record(reply, tags, at = AT) {
  expect(recordUsage(reply, { tags, at })).toEqual({ ok: true })
}

const journal = () => journalFolder(process.env.INTERKIT_HOME)
const open = (options) => ledgerOn(tempFolder(), { journal: journal(), ...options })

async function costs(ledger, options) {
  if (ledger.folder) await ledger.sync()
  return (await ledger.usage(options)).rows.map(({ keys, costUsd }) => [...keys, costUsd])
}
const BY_CUSTOMER = { by: 'tag:customer' }

function recordCustomers() {
  record(message('a', 1), { customer: 'acme', plan: 'pro' })
  record(message('b', 2), { customer: 'acme', seats: 3 }, '2026-06-02T10:00:00Z')
  record(message('c', 4), { customer: 'globex', plan: 'pro', absent: undefined })
  record(message('d', 8))
}
const CUSTOMERS = [
  [null, 8],
  ['globex', 4],
  ['acme', 3],
]

beforeEach(() => {
  process.env.INTERKIT_HOME = tempFolder()
})

test('tags group and filter every report, and nothing that was said is kept', async () => {
  recordCustomers()
  expect(readFileSync(join(journal(), 'usage.jsonl'), 'utf8')).not.toContain('secret')
  const ledger = await open()
  expect(await costs(ledger, BY_CUSTOMER)).toEqual(CUSTOMERS)
  expect(await costs(ledger, { by: 'source', tags: { plan: 'pro' } })).toEqual([['api', 5]])
  expect(await costs(ledger, { tags: { customer: 'acme', seats: '3' } })).toEqual([['2026-06-02', 2]])
  expect(await costs(ledger, { tags: { customer: 'acm' } })).toEqual([])
  const filter = { tags: { customer: 'globex' } }
  expect((await ledger.report(filter)).totals.costUsd).toBe(4)
  expect((await ledger.waste(filter)).costUsd).toBe(4)
  await expect(ledger.usage({ tags: { customer: undefined } })).rejects.toThrow('The tag "customer"')
  await expect(ledger.usage({ by: 'tag:' })).rejects.toThrow('cannot name a tag')
})

test('a reply counts once for its id, and each time if it has none or one that Ollama drew', async () => {
  const ledger = await open()
  const drawn = (created) => ({ id: 'chatcmpl-7', created, model: 'gpt-4', usage: { prompt_tokens: 1 } })
  for (const at of [AT, '2026-06-03']) {
    for (const reply of [message('a', 1), message(undefined, 1), drawn(1e9), drawn(1e9 + 1)]) record(reply, {}, at)
    await ledger.sync()
  }
  expect((await ledger.usage()).rows.map(({ requests }) => requests)).toEqual([4, 1])
})

test.each([
  ['a reply', () => message('msg_m1', 1), null],
  ["an Agent SDK's total", () => agentResult(1), 'acme'],
])('%s that a transcript has too counts once, whichever comes first', async (_, reply, customer) => {
  for (const order of [
    [0, 1],
    [1, 0],
  ]) {
    const ledger = await open()
    const steps = [
      () => record(reply(), { customer: 'acme' }),
      () => writeTree(ledger.folder, { 's1.jsonl': jsonl(line('m1', { input: 1e6 })) }),
    ]
    for (const index of order) {
      steps[index]()
      await ledger.sync()
    }
    expect(await costs(ledger, { by: ['source', 'tag:customer'] })).toEqual([['claude-code', customer, 1]])
  }
})

test("of a session's running totals the largest counts, and none once its output is read", async () => {
  for (const usd of [1, 3, 2]) record(agentResult(usd), { customer: 'acme' })
  const ledger = await open()
  expect(await costs(ledger, BY_CUSTOMER)).toEqual([['acme', 3]])
  writeTree(ledger.folder, {
    'output.jsonl': jsonl({ ...agentResult(3), subtype: 'success', uuid: 'u', usage: message('', 3).usage }),
  })
  expect(await costs(ledger, BY_CUSTOMER)).toEqual([['acme', 3]])
})

test('calls reach a budget that names them, but no plan, block or finding', async () => {
  const written = (index) => message(`w${index}`, 0, { cache_creation_input_tokens: 1e6 })
  for (const index of [0, 1, 2]) record(written(index), {}, Date.parse(AT) + index * 3_600_000)
  const ledger = await open({ now: () => Date.parse('2026-06-03') })
  await ledger.sync()
  expect((await ledger.spending()).sessions).toEqual([])
  expect((await ledger.spending({ source: 'api' })).sessions[0][1]).toMatchObject([{ costUsd: 3.75 }])
  expect(await ledger.usage({ by: 'block' })).toMatchObject({ rows: [], requestsOutsidePlan: 3 })
  const report = await ledger.report({ subscriptionUsd: 20 })
  expect(report).toMatchObject({ topFindings: [], subscription: { costUsd: 0, otherRequests: 3 } })
})

test('a backup and a merge keep them, once', async () => {
  recordCustomers()
  const [first, backup] = [await open(), join(tempFolder(), 'backup.db')]
  await first.sync()
  await first.backup({ file: backup })
  record(message('a', 1), { customer: 'acme', plan: 'pro' })
  const second = await open()
  await second.sync()
  expect((await second.merge(backup)).added.requests).toBe(3)
  expect(await costs(second, BY_CUSTOMER)).toEqual(CUSTOMERS)
})

test('a forgotten tag leaves no trace and stays out, and later calls that day still count', async () => {
  recordCustomers()
  const ledger = await open()
  for (const tags of [{}, { customer: undefined }]) await expect(ledger.forget({ tags })).rejects.toThrow(/tag/)
  expect((await ledger.forget({ tags: { customer: 'acme' } })).removed).toMatchObject({ sessions: 2, requests: 2 })
  expect(readFileSync(ledger.database).includes('acme')).toBe(false)
  record(message('a', 1), { customer: 'acme', plan: 'pro' })
  record(message('e', 16), { customer: 'acme', plan: 'pro' })
  expect(await costs(ledger, BY_CUSTOMER)).toEqual([['acme', 16], ...CUSTOMERS.slice(0, 2)])
})

test('it never throws, and tells why it could not record', () => {
  const many = Object.fromEntries(Array.from({ length: 17 }, (_, index) => [`t${index}`, 1]))
  const trap = new Proxy({}, { has: () => expect.unreachable('trapped') })
  for (const [reply, tags, cause] of [
    [null, {}, 'This is not'],
    [trap, {}, 'trapped'],
    [message('a', 1), many, '16 is the limit'],
    [message('a', 1), { 'a b': 1 }, 'cannot name a tag'],
    [message('a', 1), { a: 'x'.repeat(257) }, '256 characters'],
    [message('a', 1), { a: {} }, 'a number, a boolean or text'],
    [message('a', 1), { a: '\0' }, 'NUL'],
    [message('a', 1), new Map([['a', 'b']]), 'must be an object'],
  ]) {
    const heard = []
    const result = recordUsage(reply, { tags, onError: (failure) => heard.push(failure) })
    expect([result, ...heard]).toEqual(
      Array(2).fill({ ok: false, reason: 'invalid', message: expect.stringContaining(cause) }),
    )
  }
  writeFileSync(journal(), '')
  expect(recordUsage(message('a', 1))).toMatchObject({ ok: false, reason: 'not-writable' })
})

test('a damaged line is counted, and stops no other', async () => {
  record(message('a', 1))
  const path = join(journal(), 'usage.jsonl')
  const sound = readFileSync(path, 'utf8')
  appendFileSync(path, `[]${sound.replace('"tags":null', '"tags":"{"')}${sound.replace('1000000', '-1')}`)
  const ledger = await open()
  expect(await costs(ledger)).toEqual([['2026-06-01', 1]])
  expect((await ledger.status()).journal.damagedLines).toBe(3)
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  async function teamOf(ledger) {
    const url = await server.createDatabase()
    await ledger.sync()
    await ledger.push({ url, source: 'all' })
    const team = await openLedger({ database: url, timezone: 'UTC' })
    onTestFinished(() => team.close())
    return { team, url }
  }

  test('gets the same answers, whatever text a tag holds', async () => {
    const texts = fc.string({ unit: fc.constantFrom(...'"\\\':,{}%_a\n😀'), minLength: 1 })
    const values = [...new Set([...fc.sample(texts, 20), 'a","0":"a', 'a'])]
    const NAME = '0.a-b'
    for (const value of values) record(message(undefined, 1), { [NAME]: value, 0: 'b', ['__proto__']: value })
    const ledger = await open()
    const { team } = await teamOf(ledger)
    for (const reports of [ledger, team]) {
      for (const name of [NAME, '__proto__'])
        expect((await costs(reports, { by: `tag:${name}` })).map(([key]) => key).sort()).toEqual(values.toSorted())
      for (const value of values)
        expect(await costs(reports, { by: 'tag:0', tags: { ['__proto__']: value } })).toEqual([['b', 1]])
      expect(await costs(reports, { tags: { 0: 'a' } })).toEqual([])
      expect(await costs(reports, { by: 'block', source: 'api' })).toEqual([])
    }
  })

  test("swaps an Agent SDK's total for the transcript that another machine sends", async () => {
    record(agentResult(1), { customer: 'acme' })
    const { team, url } = await teamOf(await open())
    const other = await ledgerOn(writeTree(tempFolder(), { 's1.jsonl': jsonl(line('m1', { input: 1e6 })) }))
    await other.sync()
    await other.push({ url, machine: 'other' })
    expect(await costs(team, { by: ['source', 'tag:customer'] })).toEqual([['claude-code', 'acme', 1]])
  })
})
