import { expect, test } from 'vitest'
import { judgeOutcomes } from './outcomes.ts'

const day = (number) => `2026-06-${number}T00:00:00.000Z`

test.for([
  ['a later pull request that was dropped', 'a/b#9', 20, false, 'abandoned'],
  ['an earlier pull request', 'a/b#5', 10, true, 'unknown'],
  ['later work that was dropped', null, 20, false, 'abandoned'],
  ['later work that was never committed', null, 20, true, 'unknown'],
  ['the work before it', null, 10, true, 'merged'],
  ['its own pull request', 'a/b#7', 10, false, 'merged'],
])('a merge of a name that is used again, for %s', ([, pr, workedOn, hasLanded, outcome]) => {
  const times = { firstAt: day(workedOn), lastAt: day(workedOn) }
  const { rows } = judgeOutcomes([{ worktree: null, branch: 'fix', pr, costUsd: 1, unpricedRequests: 0, ...times }], {
    trunk: 'main',
    remotes: ['a/b'],
    trunkAt: Date.parse(day(30)),
    mergedNumbers: [7],
    mergedBranches: [{ branch: 'fix', number: 7, at: Date.parse(day(15)) }],
    branches: [{ name: 'fix', exists: false, hasLanded, number: null }],
  })
  expect(rows[0].outcome).toBe(outcome)
})
