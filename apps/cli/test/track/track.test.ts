import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl } from '../../../../testing/lines.js'
import { cellsOf, createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const METRICS = `metrics:
  - { name: good, feature: F1, direction: higher, target: 0.8, min: 0, max: 1 }
  - { name: bad, feature: F2, direction: higher, target: 0.8, min: 0, max: 1 }
  - { name: never, feature: F1, direction: lower, target: 0, min: 0, max: 1 }
`

async function machineWithMetrics() {
  const machine = createMachine()
  const entries = (metric, valueAt) =>
    Array.from({ length: 60 }, (_, index) => ({
      id: String(index),
      metric,
      value: valueAt(index),
      at: Date.UTC(2026, 5, 1 + (index >= 30), 0, index),
      sessionId: null,
      beadId: null,
      context: JSON.stringify({ arm: index >= 30 ? 'new' : 'old' }),
    }))
  writeTree(machine.home, {
    'journal/observations.jsonl': jsonl(...entries('good', () => 1), ...entries('bad', (index) => Number(index < 30))),
  })
  writeTree(machine.root, { 'metrics.yaml': Buffer.from(`\ufeff${METRICS}`, 'utf16le') })
  expect(await machine.run('track define metrics.yaml')).toMatchObject({
    code: 0,
    stdout: '3 metrics: 3 added, 0 changed, 0 unchanged.\n',
    stderr: expect.stringMatching(/^never: A target of 0 can never be proved/),
  })
  return machine
}

test('status gives each verdict with its reason, and --check fails on red only', async () => {
  const { run, json, output } = await machineWithMetrics()
  expect((await json('track status')).metrics).toMatchObject([
    { name: 'good', status: 'green', observations: 60, mean: 1, interval: { lower: expect.closeTo(0.91), upper: 1 } },
    { name: 'never', status: 'insufficient', observations: 0, mean: null, interval: { lower: null, upper: null } },
    { name: 'bad', status: 'red', mean: expect.closeTo(0.5) },
  ])
  expect(cellsOf(await output('track status')).slice(1, 3)).toEqual([
    ['green', 'good', 'F1', '60', '1', '0.911 to 1', '≥ 0.8', '-', 'unclear'],
    ['The whole interval is at or above the target of 0.8.'],
  ])
  expect((await run('track status --check')).code).toBe(1)
  expect((await run('track feature f1 --check')).code).toBe(0)
  expectRefusal(await run('track feature F9'), /no feature "F9". There are: F1, F2/)
})

test('metric, compare and baseline-snapshot', async () => {
  const { run, json, output } = await machineWithMetrics()
  expect((await json('track baseline-snapshot')).baselines.map(({ metric }) => metric)).toEqual(['good', 'bad'])
  const detail = await output('track metric bad')
  expect(detail).toContain(`1 ┤${'█'.repeat(30)}\n`)
  expect(detail).toContain(`0.8 ┤${'█'.repeat(30)}${'┈'.repeat(30)}\n`)
  expect(detail).toMatch(/Baseline +mean 0.5, from 60 samples/)
  expect(await output('track compare bad --at 2026-06-02')).toMatch(
    /worse: after the change, compared with before\n {2}The difference is -1 \(-1 to -0.7\d+\), which is -100% \(-100% to -\d+%\)/,
  )
  expect((await json('track compare bad --by arm --against new')).changes).toMatchObject([
    { verdict: 'better', difference: 1 },
  ])
  expect((await run('track compare bad --by arm --check')).code).toBe(1)
  expect((await run('track compare good --by arm --check')).code).toBe(0)
  expectRefusal(await run('track compare good --at 2026-07-01 --check'), /no observation after that time/)
})

test('record keeps what it is given, as text, and opens no database', async () => {
  const { start, run, json, output, database } = createMachine({}, { CLAVAIN_BEAD_ID: 'b-1' })
  const name = "x');--\x1b[2J"
  const recorded = await start([
    ...INTERKIT,
    'track',
    'record',
    name,
    '-1.5',
    '--session',
    's',
    '--context',
    '{"a": "\\u001b"}',
  ]).done
  expect(recorded).toMatchObject({ code: 0, stdout: '', stderr: '' })
  expect(existsSync(database)).toBe(false)
  expect((await json(`track metric ${name}`)).recent).toMatchObject([
    { value: -1.5, sessionId: 's', beadId: 'b-1', context: { a: '\x1b' } },
  ])
  expect((await output('track status')) + (await run(`track metric ${name}`)).stdout).not.toContain('\x1b')
})

test.each([
  ['m NaN', /"NaN" is not a number/],
  ['m 0,5', /"0,5" is not a number/],
  ['m 1e999', /finite number/],
  ['m 1 --context {', /not valid JSON/],
  ['m 1 --context 7', /must be an object/],
  ['m 1 --nonsense', /unknown option/],
  ['m', /missing required argument 'value'/],
])('record %s exits with 0, says why on stderr, and stores nothing', async (line, message) => {
  const { run, home } = createMachine()
  expect(await run(`track record ${line}`)).toMatchObject({
    code: 0,
    stdout: '',
    stderr: expect.stringMatching(message),
  })
  expect(existsSync(home)).toBe(false)
})

test('a file with one bad metric defines none', async () => {
  const { run, json, root } = createMachine()
  writeTree(root, { 'metrics.yaml': `${METRICS}  - { name: x, direction: sideways }\n` })
  expectRefusal(await run('track define metrics.yaml'), /metrics.yaml, line 5: "direction" must be higher or lower/)
  expectRefusal(await run('track define absent.yaml'), /absent.yaml: There is no such file/)
  expect((await json('track status')).metrics).toEqual([])
})

test.each(['status', 'metric note_recall_rate', 'compare note_recall_rate --by version'])(
  'track %s --demo fits 60 columns',
  async (line) => {
    const { output, home } = createMachine()
    const lines = (await output(`track ${line} --demo`, { COLUMNS: '60' })).split('\n')
    expect(lines[0]).toMatch(/^DEMO DATA/)
    expect(lines.filter(({ length }) => length > 60)).toEqual([])
    expect(existsSync(home)).toBe(false)
  },
)

test.each([
  ['-1E3', -1000],
  ['-2.', -2],
  ['-2.E-1', -0.2],
])('record takes %s as a number, and leaves a label that looks like it alone', async (text, value) => {
  const { output, json } = createMachine()
  await output(`track record m ${text} --bead ${text}`)
  expect((await json('track metric m')).recent).toMatchObject([{ value, beadId: text }])
})
