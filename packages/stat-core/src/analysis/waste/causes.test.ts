import { expect, test } from 'vitest'
import { at, jsonl, prompt, reply } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { step, subagent } from '../../../test/scenes.ts'

const rewrite = (second, type) => {
  const line = reply(`r${second}`, { input: 1, write5m: 100_000, timestamp: at(second) })
  return jsonl({ ...line, message: { ...line.message, diagnostics: type ? { cache_miss_reason: { type } } : null } })
}
const ask = (second) => jsonl(prompt('Go', { uuid: `p${second}`, timestamp: at(second) }))

test('each rebuilt cache is filed under its cause', async () => {
  const lines = [
    ask(0),
    rewrite(1),
    rewrite(10, 'tools_changed'),
    rewrite(20, 'tools_changed'),
    rewrite(30, 'system_changed'),
  ]
  lines.push(rewrite(40), rewrite(50, 'model_changed'), rewrite(1000), ask(8999), rewrite(9000, 'tools_changed'))
  const { findings } = await (await syncedLedger({ 's1.jsonl': lines.join('') })).waste()
  const suggestsHour = ({ remedy }) => remedy.includes('--cache 1h')
  expect(findings.map((one) => [one.kind, one.subject, one.cases, suggestsHour(one)]).sort()).toEqual([
    ['cache-broken', 'system_changed', 1, false],
    ['cache-broken', 'tools_changed', 2, false],
    ['cache-broken', 'unknown', 1, false],
    ['cache-expired', null, 1, false],
    ['cache-expired', 'mid-turn', 1, true],
    ['model-switch', null, 1, false],
  ])
})

test('a noisy command is named by its program, and every case can be listed with its project', async () => {
  const noisy = (index) =>
    step(10 * index, { read: 20_000 * index, write5m: 20_000 }, [
      'Bash',
      { command: 'cd app && cargo build' },
      { bytes: 60_000 },
    ])
  const ledger = await syncedLedger({ 's1.jsonl': [0, 1, 2, 3, 4, 5].map(noisy).join('') })
  const [finding] = (await ledger.waste({ allCases: true })).findings
  expect(finding.title).toContain('mostly from cargo')
  expect(finding.evidence).toEqual(
    Array(5).fill(expect.objectContaining({ program: 'cargo', project: '/code/app', tokens: 20_000 })),
  )
  expect((await ledger.waste()).findings[0].evidence).toHaveLength(3)
})

test('an edit that waited overnight for permission was no work', async () => {
  const night = 18 * 3600
  const waiting = step(3, { input: 1 }, ['Edit', {}, { timestamp: at(night) }]) + step(night + 5, { input: 1 })
  const { root } = await (
    await syncedLedger({ 's1.jsonl': step(0, { input: 1 }), ...subagent('x', {}, 2, waiting) })
  ).session()
  expect(root.children[0].working).toEqual([
    { from: at(2), to: at(3) },
    { from: at(night), to: at(night + 5) },
  ])
})
