import fc from 'fast-check'
import { expect, test } from 'vitest'
import { AT_TARGET, byEstimateAlone, everGreen } from '../../../../testing/simulation.js'
import { PASS_RATE, repeat } from '../../test/store.ts'
import { judge } from './judge.ts'

const on = (definition, values, options = {}) =>
  judge(
    { name: 'm', ...definition },
    values.map((value) => ({ value })),
    options,
  )
const TOKENS = { direction: 'lower', unit: 'tokens', target: 1000 }

test.each([
  [repeat([1], 9), 'insufficient', 'Only 9 samples; a verdict needs at least 1 more.'],
  [repeat([0], 9), 'insufficient', 'Only 9 samples; a verdict needs at least 1 more.'],
  [
    repeat([1], 24),
    'yellow',
    'Undecided, and so far above the target of 0.8: about 1 more sample like these would settle it.',
  ],
  [repeat([1], 25), 'green', 'The whole interval is at or above the target of 0.8.'],
  [[...repeat([1], 8), 0, 0], 'yellow', expect.stringContaining('so far at the target')],
  [repeat([1 + 2e-16, 1], 20), 'green', expect.any(String)],
  [repeat([0], 10), 'red', 'The whole interval is below the target of 0.8.'],
  [
    repeat([1, 1, 1, 1, 0], 20),
    'yellow',
    'Undecided, and so far at the target of 0.8: too close to call; about 300 more samples would halve the interval.',
  ],
])('a pass rate against 0.8, case %#', (values, status, reason) => {
  expect(on(PASS_RATE, values)).toMatchObject({ status, reason, approximate: false })
})

test.each([
  ['a rate that is ahead', PASS_RATE, [1, 1, 1, 1, 1, 1, 1, 1, 1, 0], 'green'],
  ['a rate that is behind', PASS_RATE, [1, 1, 1, 1, 1, 1, 1, 0, 0, 0], 'red'],
  ['a quantile', { ...TOKENS, quantile: 0.8 }, [1, 2, 3, 4, 5, 6, 7, 8, 9, 5000], 'green'],
  ['a low quantile', { direction: 'higher', target: 2, quantile: 0.2 }, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 'green'],
  ['a geometric mean', { ...TOKENS, target: 5.5, geometric: true }, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 'green'],
  ['a mean with no bounds', { direction: 'higher', target: 5 }, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], 'green'],
])('the samples that %s asks for do settle it, and fewer do not', (_, definition, ten, settled) => {
  const rounds = (10 + on(definition, ten).samplesNeeded) / 10
  expect(on(definition, repeat(ten, Math.ceil(rounds))).status).toBe(settled)
  expect(on(definition, repeat(ten, Math.ceil(rounds) - 1)).status).toBe('yellow')
})

test('a session counts once, unless observations are declared independent', () => {
  const busy = [...Array(100).fill({ value: 1, sessionId: 'busy' }), { value: 0, sessionId: 'quiet' }, { value: 0.5 }]
  expect(judge(PASS_RATE, busy)).toMatchObject({
    status: 'insufficient',
    samples: 3,
    estimate: 0.5,
    reason: expect.stringContaining('102 observations count once per session'),
  })
  expect(judge({ ...PASS_RATE, independent: true }, busy)).toMatchObject({ status: 'green', samples: 102 })
})

test('bounds come from the definition, so a ratio may exceed 1', () => {
  const values = repeat([2.5, 3, 3.5], 20)
  expect(on({ direction: 'higher', unit: 'ratio', target: 2 }, values)).toMatchObject({
    status: 'green',
    approximate: true,
    reason: expect.stringContaining('approximate: no "min"'),
  })
  expect(on({ direction: 'higher', unit: 'ratio', target: 2, min: 0 }, values)).toMatchObject({
    status: 'green',
    approximate: false,
  })
  expect(on({ direction: 'higher', unit: 'ratio', target: 5, min: 0 }, values)).toMatchObject({
    status: 'red',
    approximate: true,
  })
})

test('a value outside the bounds voids the verdict', () => {
  expect(on(PASS_RATE, [...repeat([1], 99), 100])).toMatchObject({
    status: 'yellow',
    outOfRange: 1,
    interval: { lower: null, upper: null },
    reason: expect.stringContaining('1 value is below the min of 0 or above the max of 1'),
  })
  expect(on({ ...TOKENS, geometric: true }, repeat([0, 1], 10)).reason).toContain('10 values are not above 0')
})

test('equal values prove nothing without a bound', () => {
  expect(on({ direction: 'higher', target: 0.8 }, repeat([1], 500))).toMatchObject({
    status: 'yellow',
    samplesNeeded: null,
    reason: expect.stringContaining('declare "min"'),
  })
})

test('without bounds, a run of failures is red, and a few good values are not green', () => {
  expect(on({ direction: 'higher', target: 0.8 }, repeat([0], 20))).toMatchObject({ status: 'red', approximate: true })
  expect(on({ direction: 'higher', target: 0.99 }, repeat([1, 0.999], 100)).status).toBe('yellow')
  const ahead = (pairs) => on({ direction: 'higher', target: 5 }, repeat([100, 101], pairs))
  expect([ahead(14), ahead(15)]).toMatchObject([{ status: 'yellow', samplesNeeded: 2 }, { status: 'green' }])
})

test('the plain mean of a heavy-tailed unit can be red, and never green', () => {
  const cheap = repeat([10, 20, 30], 300)
  expect(on(TOKENS, cheap)).toMatchObject({
    status: 'yellow',
    interval: { upper: null },
    reason: expect.stringContaining('"cap", "quantile" or "geometric"'),
  })
  expect(on(TOKENS, repeat([4000, 5000, 6000], 10)).status).toBe('red')
  for (const remedy of [{ cap: 5000 }, { max: 5000 }, { quantile: 0.95 }, { geometric: true }]) {
    expect(on({ ...TOKENS, ...remedy }, cheap).status).toBe('green')
  }
})

test('a cap cuts values, and says how many', () => {
  expect(on({ ...TOKENS, cap: 2000 }, [...repeat([0], 99), 1e9])).toMatchObject({
    statistic: 'capped mean',
    estimate: 20,
    capped: 1,
    reason: expect.stringContaining('1 value cut to the cap of 2000'),
  })
})

test('a target at the limit of its range says that it cannot be proved, and its suggestion can be', () => {
  const rate = { direction: 'lower', target: 0, min: 0, max: 1 }
  const reason = expect.stringContaining('can never be proved: try 0.05 (110 flawless samples prove it)')
  expect(on(rate, [])).toMatchObject({ status: 'insufficient', reason })
  expect(on(rate, repeat([0], 1000))).toMatchObject({ status: 'yellow', reason, samplesNeeded: null })
  expect(on(rate, repeat([0, 1], 10))).toMatchObject({ status: 'red', reason })
  expect([109, 110].map((count) => on({ ...rate, target: 0.05 }, repeat([0], count)).status)).toEqual([
    'yellow',
    'green',
  ])
  expect(on({ direction: 'lower', target: 0 }, repeat([0], 50)).reason).toContain('can never be proved')
  expect(on({ direction: 'lower', target: 0 }, repeat([-1, -2], 50)).status).toBe('green')
})

test('metrics that are judged together each need more evidence', () => {
  expect([1, 12].map((together) => on(PASS_RATE, repeat([1], 25), { together }).status)).toEqual(['green', 'yellow'])
})

const someValues = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 10, maxLength: 150, size: 'max' })
const someShape = fc.constantFrom(
  {},
  { min: 0, max: 20 },
  { min: 0 },
  { cap: 19 },
  { quantile: 0.7 },
  { geometric: true },
)

test('the interval holds the estimate, and the status follows from the interval', () => {
  fc.assert(
    fc.property(
      someValues,
      someShape,
      fc.constantFrom('higher', 'lower'),
      fc.integer({ min: 2, max: 18 }),
      (values, shape, direction, target) => {
        const { status, estimate, interval, reason, approximate } = on({ direction, target, ...shape }, values)
        const [lower, upper] = [interval.lower ?? Number.NEGATIVE_INFINITY, interval.upper ?? Number.POSITIVE_INFINITY]
        expect(lower <= estimate && estimate <= upper).toBe(true)
        const [isMet, isMissed] =
          direction === 'higher' ? [lower >= target, upper < target] : [upper <= target, lower > target]
        const mayBeGreen = values.length >= 30 || !approximate
        expect(status).toBe(isMet && mayBeGreen ? 'green' : isMissed ? 'red' : 'yellow')
        expect(reason).not.toMatch(/\n|NaN|null|undefined/)
      },
    ),
  )
})

test('a quantile target gets the verdict of the rate of values within it', () => {
  fc.assert(
    fc.property(
      someValues,
      fc.integer({ min: 0, max: 21 }),
      fc.constantFrom(0.3, 0.5, 0.8),
      (values, target, quantile) => {
        const rate = (isWithin, level) =>
          on(
            { ...PASS_RATE, target: level },
            values.map((value) => Number(isWithin(value))),
          ).status
        expect(on({ direction: 'lower', target, quantile }, values).status).toBe(
          rate((value) => value <= target, quantile),
        )
        expect(on({ direction: 'higher', target, quantile }, values).status).toBe(
          rate((value) => value >= target, 1 - quantile),
        )
      },
    ),
  )
})

test.each([
  'Pass rate 0.5',
  'Pass rate 0.7, in correlated sessions of 10',
  'Log-normal tokens, geometric mean',
  'No bounds: pass rate 0.9',
])('at its target and looked at after every observation, at most one run in 40 is ever green: %s', (name) => {
  const size = { runs: 300, length: 110 }
  expect(everGreen(judge, AT_TARGET[name], size)).toBeLessThanOrEqual(0.025)
  expect(everGreen(byEstimateAlone, AT_TARGET[name], size)).toBeGreaterThan(0.75)
})

test('a rate that does beat its target gets there', () => {
  const [, passes90] = AT_TARGET['Pass rate 0.9']
  expect(everGreen(judge, [{ ...PASS_RATE, target: 0.7 }, passes90], { runs: 50, length: 200 })).toBeGreaterThan(0.95)
})
