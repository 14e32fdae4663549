import { afterAll, expect, test } from 'vitest'
import { comparable, GOLDENS, OLD_DATABASE } from '../../../../testing/interstat.ts'
import { openLedger } from '../ledger/index.ts'
import { interstatModule } from './index.ts'

const open = () =>
  openLedger({ database: ':memory:', modules: [interstatModule], now: () => Date.parse('2026-07-01T12:00:00.5Z') })
const ledgers = { 'metrics.db': await open(), empty: await open() }
await ledgers['metrics.db'].modules.interstat.importDatabase(OLD_DATABASE)
afterAll(() => Promise.all(Object.values(ledgers).map((ledger) => ledger.close())))

function answer({ tool, db, argv: [mode, ...args] }) {
  const { since, bead, limit, ...flags } = Object.fromEntries(args.map((arg) => arg.slice(2).split('=')))
  const { costQuery, failureQuery } = ledgers[db].modules.interstat
  return tool === 'cost-query'
    ? costQuery(mode, { since, bead, session: flags.session })
    : failureQuery(mode, { limit: limit && Number(limit), session: flags['session-id'] })
}

const without =
  (key, ...values) =>
  (rows) =>
    rows.filter((row) => !values.includes(row[key]))
const mislabelled = without('agent', 'main', 'Plan', 'Explore', 'code-reviewer', 'unknown')
const notTaken = (rows) => rows.filter((row) => row.bead_id !== 'shop-9zz.1' || !['main', 'Plan'].includes(row.agent))
const ofInterflux = (rows) => rows.filter((row) => row.agent_name.startsWith('interflux:'))
const falseErrors = without('outcome', 'error')
const asSuccesses = (rows) =>
  rows.map((row) =>
    row.outcome === 'error' ? { ...row, outcome: 'success', failure_category: null, failure_signals: null } : row,
  )
const first = (count) => (rows) => falseErrors(rows).slice(0, count)
const byCategory = (rows) => falseErrors(rows).sort((a, b) => a.category.localeCompare(b.category))
const nothing = () => []

/** The goldens that a bug of interstat touches, each with what is still the same on both sides. */
const TOUCHED = {
  'cost-query aggregate': ['B3, B6: rows under the wrong agent', mislabelled],
  'cost-query aggregate --since=2026-06-08': ['B3, B6', mislabelled],
  'cost-query by-bead-phase': ['B3: a main session typed Plan', notTaken],
  'cost-query by-bead-phase --since=2026-06-08': ['B3', notTaken],
  'cost-query effectiveness': ['B6: only interflux agents', ofInterflux],
  'cost-query effectiveness --since=2026-06-08': ['B6', ofInterflux],
  'cost-query effectiveness --bead=shop-1a2': ['B6', ofInterflux],
  'failure-query summary': ['B4: successes stored as errors', byCategory],
  'failure-query by-tool': ['B4', without('tool_name', 'Bash', 'Read', 'Edit', 'Grep')],
  'failure-query by-tool --limit=3': ['B4', nothing],
  'failure-query by-session': ['B4', (rows) => rows.filter((row) => !/^(f11|32c|95e)/.test(row.session_id))],
  'failure-query by-session --limit=3': ['B4', nothing],
  'failure-query scale-correlation': ['B4', without('tool_range', '0-9')],
  'failure-query recent': ['B4', first(10)],
  'failure-query recent --limit=3': ['B4', first(1)],
  'failure-query raw --session-id=95e21f4d-c61b-49a7-868f-ffedcf696b5e': ['B4', asSuccesses],
  'failure-query raw --session-id=32c3067a-98cb-4e45-ac64-9be97396ed6c': ['B4', asSuccesses],
  'failure-query raw --session-id=f11ad393-d7cc-4bc4-97f8-6b8da4b7346e': ['B4', asSuccesses],
}

test.for(GOLDENS.filter(({ needsCommand }) => !needsCommand))('$name', async (golden) => {
  const [bug, unaffected = (same) => same] = TOUCHED[golden.name] ?? []
  const result = await answer(golden)
  const [ours, theirs] = comparable(unaffected(result), { ...golden, stdout: unaffected(golden.stdout ?? []) })
  expect(ours).toEqual(theirs)
  if (bug) expect(new Set(comparable(result, golden).map((side) => JSON.stringify(side))).size).toBe(2)
})

test('counts only real failures among the imported events', async () => {
  const { failureQuery } = ledgers['metrics.db'].modules.interstat
  expect(await failureQuery('by-tool', { limit: 1 })).toMatchObject([
    { tool_name: 'Bash', total_calls: 14, failures: 2, failure_pct: 14.3, imported_events: 14 },
  ])
  expect((await failureQuery('by-session')).map(({ failures }) => failures)).toEqual([3, 3, 2, 2, 1])
})

test('prices imported tokens with the cache, and guesses no price', async () => {
  const { costQuery } = ledgers['metrics.db'].modules.interstat
  const models = await costQuery('cost-usd')
  // 5,825 in at $5, 9,214 out at $25, 117,038 read at $0.50 and 38,533 written at $6.25.
  expect(models.find(({ model }) => model === 'claude-opus-4-8').cost_usd).toBe(0.5588)
  expect(models.at(-1)).toMatchObject({ model: '<synthetic>', cost_usd: null, pricing_status: 'unpriced' })
  expect(await costQuery('session-cost', { session: 'd92b7440-842e-456a-8520-66b5f39f4d06' })).toMatchObject([
    { cost_usd: 0.8673, cost_estimate_complete: false, unpriced_models: ['<synthetic>'], imported_runs: 4 },
  ])
})

test.for([
  ['cost-query by-bead --since=yesterday', 'since'],
  ['cost-query by-bead --bead=a/b', 'bead'],
  ['cost-query by-bead --session=a/b', 'session'],
  ['cost-query cost-snapshot', 'bead'],
  ['cost-query session-cost', 'session'],
  ['cost-query baseline', 'outcomes'],
  ['failure-query recent --limit=-1', 'limit'],
  ['failure-query raw', 'session'],
])('the refusal of %s names an option', async ([line, option]) => {
  const [tool, ...argv] = line.split(' ')
  await expect(answer({ tool, db: 'empty', argv })).rejects.toThrow(`"${option}" option`)
})
