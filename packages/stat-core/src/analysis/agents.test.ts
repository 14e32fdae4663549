import { expect, test } from 'vitest'
import { syncedLedger } from '../../test/ledgers.ts'
import { step, subagent } from '../../test/scenes.ts'

const run = (id, agentType, usage, ...calls) => subagent(id, { agentType }, 0, step(9, usage, ...calls))
const tree = Object.assign(
  {},
  ...[1, 2, 3, 4, 5, 6].map((dollars) =>
    run(dollars, 'Explore', { input: dollars * 1e6 }, ['Read', {}, { error: dollars === 1 ? 'no' : undefined }]),
  ),
  run('unpriced', 'Explore', { input: 1, model: 'mystery' }),
  run('dear', 'team:planner', { input: 50e6 }),
)

test('types are ranked by cost per run only when they have enough priced runs', async () => {
  const { rows, dearestRuns } = await (await syncedLedger(tree)).agents()
  expect(rows).toMatchObject([
    {
      agent: 'Explore',
      rank: 1,
      runs: 7,
      unpricedRuns: 1,
      costUsd: 21,
      costPerRunUsd: 3.5,
      runCostUsd: { p50: { value: 3.5, lower: 1, upper: 6 }, p90: { value: 5.5, upper: null } },
      runTokens: { p50: { value: 3e6 } },
      medianDurationMs: 10_000,
      toolErrorRate: { value: 1 / 6 },
    },
    { agent: 'team:planner', rank: null, costPerRunUsd: 50, toolErrorRate: { value: null } },
  ])
  expect(dearestRuns.map(({ costUsd }) => costUsd)).toEqual([50, 6, 5, 4, 3])
})

test('by model, a type splits, and an unknown model has no cost per run', async () => {
  const { rows } = await (await syncedLedger(tree)).agents({ byModel: true })
  expect(rows.map(({ agent, model, costPerRunUsd }) => [agent, model, costPerRunUsd])).toEqual([
    ['Explore', 'claude-haiku-4-5-20251001', 3.5],
    ['team:planner', 'claude-haiku-4-5-20251001', 50],
    ['Explore', 'mystery', null],
  ])
})
