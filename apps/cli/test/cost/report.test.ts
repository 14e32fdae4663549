import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY, HISTORY_TOTALS } from '../support/history.ts'
import { cellsOf, costsByKey, createMachine } from '../support/machine.ts'

const machine = createMachine(HISTORY)

test('is the default command, and has every section', async () => {
  const output = await machine.output('--plan Pro')
  expect(output.split('\n').slice(0, 3)).toEqual([
    '$12.00 at API prices, 2026-05-31 to 2026-06-09 (UTC)',
    '4 requests in 2 sessions · 45% cache hits',
    'About $36.00 a month at this pace · 1.80× your subscription ($6.67 prorated)',
  ])
  expect(output).toMatch(/^\$6\.00 ┤/m)
  expect(output).toMatch(/Output +620K +\$7\.50 +63%/)
  expect(output).toMatch(/opus-4-5 +\$6\.00 +50%/)
  expect(output).toMatch(/s2 site +\$6\.00 +50%/)
  const [agents] = output.slice(output.indexOf('Main thread')).split('\n\n')
  expect(output).toMatch(/^Fan-out: too little data/m)
  expect(cellsOf(agents)).toEqual([
    ['Main thread', '$10.00', '83%'],
    ['Subagents', '1', '$2.00', '17%'],
    ['Explore', '1', '$2.00', '$2.00', '$2.00', '$2.00', '17%'],
  ])
})

test('--json has the same figures, unrounded', async () => {
  const report = await machine.json('report --subscription $60')
  expect(report).toMatchObject({
    schemaVersion: 1,
    period: { since: '2026-05-31', until: '2026-06-09', days: 10 },
    totals: HISTORY_TOTALS,
    unattributedUsd: 0,
    cacheHitRatio: 3_000_000 / 6_600_000,
    projectedMonthUsd: expect.closeTo(36, 9),
    subscription: { monthlyUsd: 60, proratedUsd: expect.closeTo(20, 9), leverage: expect.closeTo(0.6, 9) },
  })
  expect(report.days.map((day) => day.costUsd)).toEqual([1, 5, 0, 0, 0, 0, 0, 0, 0, 6])
  expect(Object.fromEntries(costsByKey(report.byTokenKind))).toEqual({
    input: 3.5,
    output: 7.5,
    cacheWrite5m: 0.5,
    cacheWrite1h: 0.2,
    cacheRead: 0.3,
    webSearch: 0,
  })
})

test('prorates the fee to the window', async () => {
  expect(await machine.output('report --since 2026-06-01 --until 20260603 --plan max')).toContain(
    '0.50× your subscription ($10.00 prorated)',
  )
})

test('takes the plan from the config, unless a flag names another', async () => {
  const configured = createMachine(HISTORY)
  configured.configure({ plan: 'max' })
  expect((await configured.json('report')).subscription.monthlyUsd).toBe(100)
  expect((await configured.json('report --plan pro')).subscription.monthlyUsd).toBe(20)
})

test("sets no fee against another maker's models than its own", async () => {
  const configured = createMachine(HISTORY)
  configured.configure({ subscriptionUsd: 200, subscriptionMaker: 'OpenAI' })
  expect((await configured.json('report')).subscription).toMatchObject({ maker: 'openai', leverage: 0 })
  expect((await configured.json('report --plan pro')).subscription.maker).toBe('anthropic')
  expect(await configured.run('report --subscription-maker google')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('give the monthly fee too'),
  })
})

test('says what the numbers leave out', async () => {
  const gaps = jsonl(reply('e', { model: 'mystery', input: 5 }), '{"broken', reply('f', { output: 1, stop: null }))
  const output = await createMachine({ ...HISTORY, '-code-app/s3.jsonl': gaps }).output('report')
  expect(output).toMatch(/^\$12\.00\+ at API prices/)
  expect(output).toContain('The cost of 1 request: no price for mystery.')
  expect(output).toContain('Some tokens of 1 request (17%), whose final count was never logged.')
  expect(output).toContain('1 unreadable line in the transcripts.')
})

test('never calls an unknown cost zero', async () => {
  const unknown = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { model: 'mystery', input: 5 })) })
  const output = await unknown.output('report --plan pro')
  expect(output).toMatch(/^Unknown cost at API prices, on 2026-06-01/)
  expect(output).not.toMatch(/\$0\.00|×|NaN/)
})
