import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY, HISTORY_TOTALS } from '../support/history.ts'
import { cellsOf, costsByKey, createMachine } from '../support/machine.ts'

const machine = createMachine(HISTORY)
const costs = async (line, env = {}) => Object.fromEntries(costsByKey((await machine.json(line, env)).rows))

test.concurrent.for([
  ['usage', { '2026-05-31': 1, '2026-06-01': 5, '2026-06-09': 6 }],
  ['daily', { '2026-05-31': 1, '2026-06-01': 5, '2026-06-09': 6 }],
  ['weekly', { '2026-05-25': 1, '2026-06-01': 5, '2026-06-08': 6 }],
  ['monthly', { '2026-05': 1, '2026-06': 11 }],
  ['usage --by project', { '/code/app': 6, '/code/site': 6 }],
  ['usage --by Agent', { main: 10, Explore: 2 }],
  ['usage --by bead', { null: 12 }],
])('%s --json keeps the contract', async ([line, expected]) => {
  const report = await machine.json(line)
  expect(report).toMatchObject({ schemaVersion: 1, totals: HISTORY_TOTALS, unattributedUsd: 0 })
  expect(Object.fromEntries(costsByKey(report.rows))).toEqual(expected)
  for (const [key, total] of Object.entries(HISTORY_TOTALS)) {
    expect(report.rows.reduce((sum, row) => sum + row[key], 0)).toBe(total)
  }
})

test.concurrent.for([
  ['--since 20260601 --until 2026-06-01', { '2026-06-01': 5 }],
  ['--timezone Europe/Berlin', { '2026-06-01': 6, '2026-06-09': 6 }],
  ['--project site', { '2026-06-09': 6 }],
  ['--model haiku', { '2026-05-31': 1, '2026-06-01': 5 }],
  ['--session s2', { '2026-06-09': 6 }],
  ['--bead none-such', {}],
])('daily %s', async ([flags, expected]) => {
  expect(await costs(`daily ${flags}`)).toEqual(expected)
})

test("days begin in the machine's zone, unless the config names one", async () => {
  expect(await costs('monthly', { TZ: 'Asia/Tokyo' })).toEqual({ '2026-06': 12 })
  const configured = createMachine(HISTORY)
  configured.configure({ timezone: 'America/New_York' })
  expect(costsByKey((await configured.json('monthly', { TZ: 'Asia/Tokyo' })).rows)).toEqual([
    ['2026-05', 1],
    ['2026-06', 11],
  ])
})

test('--project . is the current folder', async () => {
  const here = createMachine(HISTORY)
  writeTree(here.projects, { 'here/s3.jsonl': jsonl(reply('e', { input: 7, sessionId: 's3', cwd: here.root })) })
  expect((await here.json('usage --project .')).totals).toMatchObject({ requests: 1, inputTokens: 7 })
})

test('the table has whole numbers and a total', async () => {
  expect(cellsOf(await machine.output('monthly'))).toEqual([
    ['Month', 'Requests', 'Input', 'Output', 'Write 5m', 'Write 1h', 'Cache read', 'Cost'],
    ['2026-05', '1', '1,000,000', '0', '0', '0', '0', '$1.00'],
    ['2026-06', '3', '2,100,000', '620,000', '400,000', '100,000', '3,000,000', '$11.00'],
    [expect.stringMatching(/^─+$/)],
    ['Total', '4', '3,100,000', '620,000', '400,000', '100,000', '3,000,000', '$12.00'],
  ])
})

test('7d counts back from today, and the open block has a burn rate', async () => {
  const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString()
  const lines = [8 * 24 * 60, 40, 10].map((minutes) => reply(minutes, { input: 1_000_000, timestamp: ago(minutes) }))
  const output = await createMachine({ 'p/s1.jsonl': jsonl(...lines) }).output('usage --by block --since 7d')
  expect(output).toMatch(/^Total +2 +2,000,000 .* \$2\.00$/m)
  expect(output).toMatch(/The open block ends at \d\d:00, in .* It burns \$\d\.\d\d an hour/)
})
