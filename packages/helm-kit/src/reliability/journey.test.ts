import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { serveMinimal } from '../../testing/foreign.ts'
import { serve } from '../../testing/serve.ts'
import { connect, readChecks, readJourneys, runJourney } from '../client/index.ts'

async function editor(more = {}) {
  const state = { saved: 0, clock: 0, ...more }
  const ui = { modal: null }
  const save = () => {
    state.saved++
    state.clock++
    ui.modal = 'saved'
  }
  return { state, app: connect(await serve({ state: () => state, ui: () => ui, controls: { save: { run: save } } })) }
}

const SAVE = { control: 'save', expect: 'saved == before.saved + 1', changes: ['saved', 'ui.modal'] }
const journey = (...steps) => ({ name: 'Save', ignore: ['clock'], steps })

test('passes when the change is as expected and nothing else moved', async () => {
  expect(await runJourney((await editor()).app, journey(SAVE))).toEqual({
    name: 'Save',
    passed: true,
    steps: [
      {
        name: 'save',
        status: 'pass',
        changes: { saved: '+1', clock: '+1', 'ui.modal': 'null → "saved"' },
        unexpected: [],
      },
    ],
  })
})

test('a side effect fails its step, and the rest do not run', async () => {
  const { app, state } = await editor()
  const { passed, steps } = await runJourney(app, journey({ ...SAVE, changes: ['saved'] }, SAVE))
  expect(steps).toMatchObject([{ status: 'fail', unexpected: ['ui.modal'] }, { status: 'skip' }])
  expect([passed, state.saved]).toEqual([false, 1])
})

test('a false expectation names its values', async () => {
  const { steps } = await runJourney((await editor()).app, journey({ ...SAVE, expect: 'saved == 2' }))
  expect(steps[0].detail).toBe('saved == 2 is false (saved = 1)')
})

test('a state too large to compare is no proof, unless its large part is ignored', async () => {
  const { app } = await editor({ log: 'x'.repeat(20_000) })
  expect((await runJourney(app, journey(SAVE))).steps[0].detail).toMatch('too large')
  expect((await runJourney(app, { ...journey(SAVE), ignore: ['clock', 'log'] })).passed).toBe(true)
})

test('a slip in a later step is refused before the app is touched', async () => {
  const { app, state } = await editor()
  await expect(runJourney(app, journey(SAVE, { expect: 'saved >' }))).rejects.toThrow('Cannot use the expression')
  expect(state.saved).toBe(0)
})

test('runs against a server with only health, state and controls', async () => {
  const step = { steps: 2, expect: 'sim.tick == 7 && before.sim.tick == 5', changes: ['sim.tick'] }
  const report = await runJourney(connect(await serveMinimal()), { name: 'Tick', setup: [{ steps: 5 }], steps: [step] })
  expect(report.passed).toBe(true)
})

describe('files', () => {
  const CLEAN = readFileSync(new URL('../../testing/journeys/buy-a-mug.yaml', import.meta.url), 'utf8')
  const file = (text) => join(writeTree(tempFolder(), { 'buy.yaml': text }), 'buy.yaml')

  test.for([
    ['a BOM and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
    ['capital keys', CLEAN.replace(/\b(name|steps|control|input|expect|changes):/g, (key) => key.toUpperCase())],
    ['paths without brackets', CLEAN.replace(/\[(.*)\]/g, '$1')],
    ['a blank key and document markers', `---\n${CLEAN}ignore:\n---\n`],
  ])('%s reads as the clean one does', async ([, text]) => {
    expect(await readJourneys(file(text))).toEqual(await readJourneys(file(CLEAN)))
  })

  test("JSON with tabs works, the file names the journey, and an input's keys stay as typed", async () => {
    const steps = [{ control: 'add', input: { SKU: null }, expect: 'true', waitMs: 5 }]
    expect(await readJourneys(file(JSON.stringify({ steps }, null, '\t')))).toEqual([
      { name: 'buy', steps: [{ control: 'add', input: { SKU: null }, expect: 'true', wait_ms: 5 }] },
    ])
  })

  test("checks are a list, or interhelm's request", async () => {
    const checks = [{ name: 'up', type: 'health', expect: 'healthy' }]
    expect(await readChecks(file(JSON.stringify({ checks })))).toEqual(checks)
    expect(await readChecks(file('- Name: up\n  Type: Health\n  Expect: healthy'))).toEqual(checks)
  })

  test.for([
    ['', 'has no journeys'],
    ['steps: []', 'A journey needs a step'],
    ['steps:\n- control: add', 'steps[0].expect is missing'],
    ['steps:\n- expect: "true"\n  chnges: [a]', 'steps[0].chnges is not a known key'],
    ['steps:\n- expect: !paid && open', 'needs quotes'],
    ['steps:\n- expect: !paid open', 'needs quotes'],
    ['steps: &a\n- *a', 'not valid YAML'],
    ['name: a\nname: b', 'line 2'],
  ])('refuses %j', async ([text, message]) => {
    await expect(readJourneys(file(text))).rejects.toThrow(message)
  })
})
