import { expect, test } from 'vitest'
import { syncedLedger } from '../../../test/ledgers.ts'
import { compaction, step } from '../../../test/scenes.ts'
import { programOf } from '../../model/program.ts'

test('each part pays for being written and then read, a picture too, until a compaction', async () => {
  const ledger = await syncedLedger({
    's1.jsonl': [
      step(0, { write5m: 20_000 }, ['Read', {}, { bytes: 0 }]),
      step(10, { read: 20_000, write5m: 40_000, output: 10_000 }, ['mcp__db__query', {}, { bytes: 9 }]),
      step(20, { read: 60_000, write5m: 40_000 }),
      compaction(25),
      step(30, { read: 20_000, write5m: 4000 }),
    ].join(''),
  })
  const { carried } = await ledger.session()
  expect(carried.map(({ kind, name, tokens, costUsd }) => [kind, name, tokens, costUsd])).toEqual([
    ['tool', 'Read', 40_000, 0.054],
    ['mcp-server', 'db', 30_000, 0.0375],
    ['fixed', null, 20_000, 0.031],
    ['conversation', null, 14_000, 0.0175],
  ])
  expect((await ledger.usage({ by: 'mcp-server' })).rows).toMatchObject([
    { key: null, requests: 3 },
    { key: 'db', requests: 1, costUsd: 0.056 },
  ])
})

test.each([
  ['npm test', 'npm'],
  ['cd "/my app" && CI=1 TOKEN="a b" ./node_modules/.bin/vitest run | tail', 'vitest'],
  ['timeout 60 uv run pytest -x', 'pytest'],
  ['python3 -m unittest', 'unittest'],
  ['for f in *; do cat $f; done', null],
  ['hunter2Password9 --login', null],
  ['sk-0a1b2c3d4e5f', null],
])('the program of %s is %s', (command, program) => {
  expect(programOf(command)).toBe(program)
})
