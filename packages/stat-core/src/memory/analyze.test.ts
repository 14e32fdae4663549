import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIXTURES, lacksPublicFixtures, PUBLIC_FIXTURES, readTree } from '../../../../testing/files.ts'
import { at } from '../../../../testing/lines.js'
import { transcriptTree } from '../../test/arbitraries.ts'
import { analyze, syncedLedger } from '../../test/ledgers.ts'
import { step, subagent } from '../../test/scenes.ts'
import { analyzeTranscripts, countTranscripts, GROUPINGS } from '../index.ts'
import { demoTranscripts } from '../sources/claude-code/demo/month.ts'

const now = () => Date.parse('2026-06-01T12:00Z')
const REPORTS = ['report', 'session', 'agents', 'signal', 'priceGaps', 'fanout', 'tools', 'toolCalls', 'waste']

/** A window that cuts through the middle, and one filter of each other kind. */
async function filtersFor(analysis) {
  const firstOf = async (by) => (await analysis.usage({ by })).rows[0]?.key ?? undefined
  const calls = await analysis.toolCalls()
  const middle = calls[calls.length >> 1]?.at ?? at(30)
  return [
    {},
    { since: middle },
    { until: middle, project: await firstOf('project') },
    { model: await firstOf('model') },
    { session: await firstOf('session') },
    { bead: 'none' },
    { branch: await firstOf('branch'), by: ['month', 'project', 'week'] },
    { agent: (await analysis.usage({ by: 'agent' })).rows.at(-1)?.key },
  ]
}

async function expectSameReports(tree) {
  const [ledger, analysis] = [await syncedLedger(tree, { now }), analyze(tree, { now })]
  const expectSame = async (report, options) => {
    const [ours, theirs] = [analysis, ledger].map((reports) => reports[report](options).catch(String))
    expect(await ours, `${report} ${JSON.stringify(options)}`).toEqual(await theirs)
  }
  for (const by of GROUPINGS) await expectSame('usage', { by })
  for (const filter of await filtersFor(analysis)) {
    for (const report of ['usage', ...REPORTS]) await expectSame(report, filter)
  }
}

const treesIn = (folder) => readdirSync(folder).map((name) => [name, readTree(join(folder, name, 'projects'))])

test.each([...treesIn(join(FIXTURES, 'cases')), ...treesIn(join(FIXTURES, 'client'))])(
  "gives a ledger's reports on %s",
  (_, tree) => expectSameReports(tree),
)

test("gives a ledger's reports on the demo", () =>
  expectSameReports(Object.fromEntries([...demoTranscripts()].map(({ path, text }) => [path, text]))))

test.skipIf(lacksPublicFixtures())("gives a ledger's reports on published transcripts", async () => {
  for (const [, tree] of treesIn(PUBLIC_FIXTURES)) await expectSameReports(tree)
})

test("gives a ledger's reports on random transcripts", () =>
  fc.assert(fc.asyncProperty(transcriptTree, expectSameReports), { numRuns: 10 }))

test.each(['sonnet', 'opus'])('every report gives %s the same part of a request with an advisor', async (model) => {
  const analysis = analyze(readTree(join(FIXTURES, 'cases/advisor-iteration/projects')))
  const { costUsd } = (await analysis.usage({ model })).totals
  expect(costUsd).toBeCloseTo({ sonnet: 0.032, opus: 0.203 }[model], 2)
  expect((await analysis.waste({ model })).costUsd).toBe(costUsd)
  expect((await analysis.report({ model })).totals.costUsd).toBe(costUsd)
})

test('a refusal is no fault, in any figure', async () => {
  const refused = ['Bash', { command: 'rm' }, { error: "The user doesn't want to proceed" }]
  const calls = [['Read', {}], ['Read', {}], ['Bash', {}, { error: 'Exit code 1' }], refused, refused]
  const ledger = await syncedLedger(subagent('a1', {}, 0, step(5, { input: 10 }, ...calls)))
  expect([
    (await ledger.tools()).totals.faultRate,
    (await ledger.agents()).rows[0].toolErrorRate.value,
    (await ledger.signal()).rows[0].failureRate.value,
    (await ledger.sessionTotals())[0].faultRate,
  ]).toEqual(Array(4).fill(1 / 3))
})

test("the client's own helpers are in no multiplier", async () => {
  const ledger = await syncedLedger({
    's1.jsonl': step(0, { input: 100 }),
    ...subagent('a1', {}, 1, step(5, { input: 100 })),
    ...subagent('acompact-1', {}, 6, step(9, { input: 500 })),
  })
  expect((await ledger.fanout()).overall.multiplier).toBe(2)
  expect((await ledger.sessionTotals())[0].fanoutMultiplier).toBe(2)
})

test('a subagent has one duration and one main model', async () => {
  const steps = ['claude-sonnet-4-5', 'claude-haiku-4-5'].map((model, index) => step(5 + index, { model, input: 9 }))
  const analysis = analyze(subagent('a1', {}, 1, ...steps, step(7, { input: 0, model: '<synthetic>' })))
  const [listed] = (await analysis.agents()).dearestRuns
  const [node] = (await analysis.session()).root.children
  expect([node.durationMs, node.models[0]]).toEqual([listed.durationMs, listed.model])
})

test.each([
  ['usage', { model: 5 }, 'The "model" option must be text, but is 5.'],
  ['usage', { by: 5 }, 'The "by" option must be a name or a list of names'],
  ['usage', { by: 'user' }, 'Name one with the "db" option.'],
  ['usage', 'day', 'The argument with the options must be an object'],
  ['waste', { since: {} }, 'The "since" option must be a date'],
  ['tools', { project: ' ' }, 'The "project" option must have a value or be left out'],
  ['agents', { byModel: 'yes' }, 'The "byModel" option must be true or false'],
  ['report', { subscriptionUsd: 0 }, 'The "subscriptionUsd" option must be a monthly fee in dollars, above 0'],
])('%s refuses %j', async (report, options, message) => {
  await expect(analyze({})[report](options)).rejects.toMatchObject({
    code: 'INVALID_INPUT',
    message: expect.stringContaining(message),
  })
})

test.each([
  ['nothing', undefined, 'a list of { path, text }'],
  ['one file outside a list', { path: 's1.jsonl', text: '' }, 'a list of { path, text }'],
  ['paths alone', ['s1.jsonl'], 'a list of { path, text }'],
  ['bytes', [{ path: 's1.jsonl', text: Buffer.from('{}') }], 'The "text" of s1.jsonl must be a string'],
])('%s is refused as files', (_, files, message) => {
  for (const read of [analyzeTranscripts, countTranscripts]) {
    expect(() => read(files)).toThrow(
      expect.objectContaining({ code: 'INVALID_INPUT', message: expect.stringContaining(message) }),
    )
  }
})
