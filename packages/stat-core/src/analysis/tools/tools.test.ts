import { join } from 'node:path'
import { expect, test } from 'vitest'
import { FIXTURES, lacksPublicFixtures, PUBLIC_FIXTURES, readTree } from '../../../../../testing/files.ts'
import { at } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { step } from '../../../test/scenes.ts'

const DOLLAR = { input: 1e6 }
const ledgerOf = (...steps) => syncedLedger({ 's1.jsonl': steps.join('') })

test("the client's own failures fall into their classes", async () => {
  const ledger = await syncedLedger(readTree(join(FIXTURES, 'client/tool-failure/projects')))
  expect((await ledger.toolCalls()).map((call) => call.failureClass)).toEqual([
    ...['command-failed', null, null, 'bad-path', 'invalid-input'],
    ...['unknown-tool', 'permission-denied', null, 'edit-no-match', null],
  ])
  expect(await ledger.tools()).toMatchObject({
    totals: { calls: 10, errors: 6, faults: 5, refusals: 1, faultRate: 5 / 9 },
    byCategory: [
      { key: 'discovery', count: 1 },
      { key: 'sequencing', count: 2 },
      { key: 'scale', count: 0 },
      { key: null, count: 2 },
    ],
  })
})

test('a retry is the same tool and target after a failure, in a later request', async () => {
  const make = (error) => ['Bash', { command: 'make' }, { error }]
  const ledger = await ledgerOf(
    step(0, DOLLAR, make('Exit code 2'), make('Exit code 2')),
    step(10, DOLLAR, ['Bash', { command: 'ls' }]),
    step(20, DOLLAR, ['Read', { file_path: '/a' }], make()),
    step(30, DOLLAR, make()),
  )
  expect(
    (await ledger.toolCalls()).map(({ sequence, precedingTool, outcome, isRetry }) => [
      sequence,
      precedingTool,
      outcome,
      isRetry,
    ]),
  ).toEqual([
    [1, null, 'fault', false],
    [2, 'Bash', 'fault', false],
    [3, 'Bash', 'success', false],
    [4, 'Bash', 'success', false],
    [5, 'Read', 'success', true],
    [6, 'Bash', 'success', false],
  ])
  // Both failures led to the same two requests, which count once.
  expect((await ledger.tools()).byClass).toMatchObject([
    { key: 'command-failed', count: 2, recoveryRequests: 2, recoveryCostUsd: 2 },
  ])
  expect((await ledger.toolCalls({ since: at(15) })).map(({ sequence }) => sequence)).toEqual([4, 5, 6])
})

test('faults without another cause are put down to scale in a failing session with over 40 tools', async () => {
  const calls = Array.from({ length: 41 }, (_, index) => [
    `tool${index}`,
    {},
    { error: index < 3 ? 'oops' : undefined },
  ])
  const report = await (await ledgerOf(step(0, DOLLAR, ...calls))).tools()
  expect(report.byCategory).toContainEqual({ key: 'scale', count: 3 })
  expect(report.byDistinctTools).toMatchObject([{ key: '40+', sessions: 1, faults: 3 }])
})

test.skipIf(lacksPublicFixtures())(
  'in published transcripts every call counts once, and few errors stay unclassified',
  async () => {
    const tree = readTree(PUBLIC_FIXTURES)
    const text = Object.values(tree).join('\n')
    const { totals, byClass } = await (await syncedLedger(tree)).tools()
    expect(totals.calls).toBe(new Set(text.match(/(?<="type":"tool_use","id":")[^"]+/g)).size)
    expect(totals.errors).toBe(24)
    expect(byClass.find(({ key }) => key === 'other').count / totals.errors).toBeLessThanOrEqual(0.1)
  },
)

test("neither the user's next instruction nor the next day's work is recovery", async () => {
  const failing = (second, error) => step(second, DOLLAR, ['Bash', { command: error }, { error }])
  const ledger = await ledgerOf(
    failing(0, "The user doesn't want to proceed"),
    failing(10, 'Exit code 1'),
    step(86_400, DOLLAR),
  )
  expect((await ledger.tools()).byClass.map(({ recoveryCostUsd }) => recoveryCostUsd)).toEqual([0, 0])
})
