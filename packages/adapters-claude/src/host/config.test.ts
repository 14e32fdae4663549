import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { readConfig } from './config.ts'

const HAIKU = 'claude-haiku-4-5-20251001'
const TEXT = '{\n  "timezone": "Europe/Berlin",\n  "plan": "max"\n}\n'

function save(contents) {
  const isRaw = typeof contents === 'string' || Buffer.isBuffer(contents)
  return join(writeTree(tempFolder(), { 'config.json': isRaw ? contents : JSON.stringify(contents) }), 'config.json')
}

function expectProblem(path, problem) {
  return expect(readConfig(path)).rejects.toMatchObject({
    name: 'InterkitError',
    code: 'INVALID_CONFIG',
    message: expect.stringContaining(`${path}: ${problem}`),
  })
}

test('no file, or an empty one, means the defaults', async () => {
  const defaults = { timezone: undefined, subscriptionUsd: undefined }
  expect(await readConfig(join(tempFolder(), 'config.json'))).toMatchObject({ exists: false, ...defaults })
  expect(await readConfig(save(' \n'))).toMatchObject({ exists: true, ...defaults })
})

test.for([
  ['UTF-8', TEXT],
  ['a byte order mark', `\ufeff${TEXT}`],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['UTF-16LE', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['other letter case and spaces', { Time_Zone: ' Europe/Berlin ', PLAN: 'Max 5x' }],
])('reads %s', async ([, contents]) => {
  expect(await readConfig(save(contents))).toMatchObject({ timezone: 'Europe/Berlin', subscriptionUsd: 100 })
})

test('a fee in dollars outranks a plan', async () => {
  expect((await readConfig(save({ plan: 'pro', subscriptionUsd: 17 }))).subscriptionUsd).toBe(17)
})

test('dated prices and aliases reach the price book', async () => {
  const overrides = [{ from: '20260601', Cache_Read: 0 }, { output: 4 }]
  const { prices } = await readConfig(save({ prices: { [HAIKU]: overrides }, modelAliases: { quick: HAIKU } }))
  expect(prices.modelId('quick')).toBe(HAIKU)
  expect(prices.search(HAIKU)[0].periods).toMatchObject([
    { from: null, rates: { input: 1, output: 4, cacheRead: 0.1 } },
    { from: '2026-06-01', rates: { input: 1, output: 4, cacheRead: 0 } },
  ])
})

const priced = (override) => ({ prices: { m: override } })

test.for([
  ['{\n"plan": "pro",\n}', 'It is not valid JSON at line 3.'],
  ['{ “plan”: “pro” }', 'It is not valid JSON at line 1. Use straight double quotes'],
  [[], 'The file must be an object, in { }.'],
  [null, 'The file must be an object, in { }.'],
  [
    { plna: 'pro' },
    '"plna" is not a setting. The ones here are timezone, plan, subscriptionUsd, subscriptionMaker, prices, reviewer, budgets, statusLine, otlp, otherSources, beadPattern, projects, modelAliases, team.',
  ],
  [{ plan: 'pro', Plan: 'max' }, 'The file has one key in two spellings.'],
  [{ projects: { shop: ['/a', 'code/shop'] } }, '"projects.shop.1" must be a whole path, such as "~/code/shop".'],
  [{ projects: { 'a/b': '/a' } }, '"projects" must go from names without slashes to paths'],
  [{ plan: 20 }, '"plan" must be text in quotes.'],
  [{ plan: ' ' }, '"plan" must not be empty.'],
  [{ team: { user: 'ann\nlee' } }, '"team.user" must be one line, with no tabs or control characters.'],
  [{ team: { machine: '\x1b[32mlaptop' } }, '"team.machine" must be one line'],
  [Buffer.from('{"team":{"user":"Zoë"}}', 'latin1'), 'It is not UTF-8 text. Save it as UTF-8.'],
  [{ plan: 'gold' }, 'There is no plan "gold".'],
  [{ timezone: 'Berlin' }, '"timezone" must be a name such as "Europe/Berlin" or "UTC", not "Berlin".'],
  [{ subscriptionUsd: '20' }, '"subscriptionUsd" must be a number, without quotes.'],
  [{ subscriptionUsd: 0 }, '"subscriptionUsd" must be above 0.'],
  ['{"subscriptionUsd": 1e999}', '"subscriptionUsd" is too large.'],
  [{ prices: [] }, '"prices" must be an object, in { }.'],
  [priced(3), '"prices.m" must be an object, in { }.'],
  [priced({ inptu: 1 }), '"prices.m.inptu" is not a setting.'],
  [priced({ input: -1 }), '"prices.m.input" must not be negative.'],
  [priced({ input: 10_001 }), '"prices.m.input" must be at most 10000 dollars per million tokens.'],
  [priced({ fastMultiplier: 0.5 }), '"prices.m.fastMultiplier" must be 1 or more.'],
  [priced({ fastMultiplier: 101 }), '"prices.m.fastMultiplier" must be at most 100.'],
  [priced([{ from: '2026-02-30' }]), '"prices.m.0.from" must be a date such as "2026-06-01".'],
  [priced({ input: 1, output: 2 }), 'The price of "m" lacks cacheWrite5m, cacheWrite1h, cacheRead.'],
  [{ modelAliases: { quick: 1 } }, '"modelAliases.quick" must be text in quotes.'],
])('explains %j', ([contents, problem]) => expectProblem(save(contents), problem))

test('explains a folder, a huge file and one that cannot be read', async () => {
  await expectProblem(tempFolder(), 'It is not a file.')
  await expectProblem(save(' '.repeat(2 ** 20 + 1)), 'It is over 1 MB')
  const loop = join(tempFolder(), 'config.json')
  symlinkSync(loop, loop)
  await expectProblem(loop, 'It cannot be read (ELOOP).')
})
