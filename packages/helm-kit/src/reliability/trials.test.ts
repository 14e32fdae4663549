import fc from 'fast-check'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { serveForeign, serveMinimal } from '../../testing/foreign.ts'
import { serve } from '../../testing/serve.ts'
import { connect, PERTURBATIONS, runTrials } from '../client/index.ts'
import { planTrial } from './perturb.ts'

async function counter(smoke) {
  const state = { count: 0, inputs: [] }
  const add = ({ by }) => {
    state.count += by
    state.inputs.push(by)
  }
  const controls = {
    add: { input: v.object({ by: v.number() }), run: add },
    reset: { run: () => Object.assign(state, { count: 0 }) },
  }
  return { state, app: connect(await serve({ state: () => state, controls, smoke })) }
}

const adding = (expect, more) => ({ name: 'adds', params: { control: 'add', input: { by: 1 } }, expect, ...more })

test('rates each check, even those after a failure', async () => {
  const { app } = await counter([
    { name: 'never', expect: 'false' },
    adding('int(count) % 5 != 0'),
    { name: 'always', expect: 'true' },
    { name: 'unready', when: 'false', expect: 'true' },
  ])
  const heard = []
  const report = await runTrials(app, { trials: 10, k: 3, seed: 100, onTrial: (outcome) => heard.push(outcome) })
  const [never, flaky, always, unready] = report.checks

  expect(report).toMatchObject({ passed: false, trials: 10, isCutShort: false })
  expect(never).toMatchObject({ verdict: 'broken', passRate: 0, passAllK: 0, passAtK: 0 })
  expect(flaky).toMatchObject({ verdict: 'flaky', passes: 8, failures: 2, firstFailure: { trial: 5, seed: 104 } })
  expect(flaky.passAllK).toBeCloseTo(56 / 120, 12)
  expect(flaky.interval.lower).toBeCloseTo(0.49016, 5)
  expect(flaky.interval.upper).toBeCloseTo(0.94332, 5)
  expect(always).toMatchObject({ verdict: 'stable', passAllK: 1 })
  expect(always.passAllKInterval.lower).toBeCloseTo(0.72247 ** 3, 4)
  expect(unready).toMatchObject({ verdict: 'skipped', skips: 10, passRate: null, passAllK: null })
  expect(heard).toHaveLength(30)
  expect(heard[13]).toEqual({ check: 'adds', passed: false, trial: 5, seed: 104 })
})

test('a suite in which everything is skipped has not passed', async () => {
  const { app } = await counter([{ name: 'unready', when: 'false', expect: 'true' }])
  expect((await runTrials(app, { trials: 2 })).passed).toBe(false)
})

test('a reset makes trials independent', async () => {
  const { app } = await counter([adding('count == 1')])
  expect((await runTrials(app, { trials: 3, reset: 'reset' })).passed).toBe(true)
  await expect(runTrials(app, { trials: 3, reset: 'rest' })).rejects.toThrow('The nearest is /control/reset')
})

test("variants find what the plain input misses, and the failure's seed replays it", async () => {
  const { app, state } = await counter([adding('count > before.count', { variants: [{ by: 2 }, { by: -1 }] })])
  expect((await runTrials(app, { trials: 3 })).passed).toBe(true)

  const perturbed = { trials: 12, perturb: ['input'], seed: 7 }
  state.inputs = []
  const { firstFailure } = (await runTrials(app, perturbed)).checks[0]
  const inputs = state.inputs.splice(0)
  await runTrials(app, perturbed)
  expect(state.inputs).toEqual(inputs)
  expect(new Set(inputs)).toEqual(new Set([1, 2, -1]))

  const replay = await runTrials(app, { ...perturbed, trials: 1, seed: firstFailure.seed })
  expect(replay.checks[0].firstFailure).toMatchObject({ trial: 1, input: { by: -1 } })
})

test('order finds a check that leans on another', async () => {
  const { app } = await counter([adding('true'), { name: 'leans', expect: 'count == 1' }])
  const report = await runTrials(app, { trials: 10, perturb: ['order'], seed: 1, reset: 'reset' })
  expect(report.checks.map(({ verdict }) => verdict)).toEqual(['stable', 'flaky'])
})

test('a crash fails its trial, and the trials that could not run are not counted', async () => {
  let calls = 0
  const server = await serveMinimal({ '/control/step': () => (++calls === 3 ? void server.close() : {}) })
  const checks = [
    { name: 'steps', params: { steps: 1 }, expect: 'true' },
    { name: 'reads', expect: 'sim.speed == 1' },
  ]
  const report = await runTrials(connect(server), { trials: 50, checks })
  expect(report).toMatchObject({ passed: false, trials: 3, isCutShort: true })
  expect(report.checks.map(({ passes, failures }) => [passes, failures])).toEqual([
    [2, 1],
    [2, 1],
  ])
})

test("repeats an interhelm server's own suite, which cannot be perturbed", async () => {
  let runs = 0
  const tests = () => ({ tests: [{ name: 'ticks', status: ++runs % 2 ? 'pass' : 'fail' }] })
  const app = connect(await serveForeign({ '/diag/health': { overall: 'healthy' }, '/diag/smoke-test': tests }))
  expect((await runTrials(app, { trials: 4 })).checks).toMatchObject([{ name: 'ticks', passRate: 0.5 }])
  await expect(runTrials(app, { trials: 4, perturb: ['order'] })).rejects.toThrow('cannot be perturbed')
})

test.for([
  [{ trials: 0 }, 'from 1 to 10000'],
  [{ trials: 3, k: 4 }, 'The "k" option must be a whole number from 1 to 3'],
  [{ trials: 3, perturb: ['noise'] }, 'Choose from input, timing, order'],
  [{ trials: 3, checks: [adding('true'), adding('true')] }, 'Two checks are named "adds"'],
  [{ trials: 3, checks: [{ name: 'x', expect: 'count >' }] }, 'Cannot use the expression'],
  [{ trials: 3 }, 'There are no smoke checks'],
])('refuses %j', async ([options, message]) => {
  await expect(runTrials((await counter()).app, options)).rejects.toThrow(message)
})

test('a plan keeps every check, keeps a dependent one behind all that it relies on, and repeats', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean()), fc.nat(), (dependent, seed) => {
      const checks = dependent.map((depends_on_order, index) => ({ name: `${index}`, expect: '', depends_on_order }))
      const plan = planTrial(checks, PERTURBATIONS, seed)
      const order = plan.map(({ check }) => Number(check.name))
      expect(order.toSorted((a, b) => a - b)).toEqual([...checks.keys()])
      for (const index of order.filter((index) => dependent[index]))
        expect(Math.max(...order.slice(0, index + 1))).toBe(index)
      expect(plan.every(({ pauseMs }) => pauseMs >= 0 && pauseMs <= 100)).toBe(true)
      expect(planTrial(checks, PERTURBATIONS, seed)).toEqual(plan)
    }),
  )
})
