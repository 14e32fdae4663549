import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIFFERENT, EQUAL, watchComparison } from '../../../../testing/simulation.js'
import { PASS_RATE, repeat } from '../../test/store.ts'
import { compare } from './compare.ts'

const COST = { name: 'cost', direction: 'lower', unit: 'usd', geometric: true }
const measured = (values, more = (_index) => ({})) => values.map((value, index) => ({ value, ...more(index) }))
const between = (definition, base, other) => compare({ name: 'm', ...definition }, measured(base), measured(other))

test.each([
  ['Pass rate 0.60 against 0.78', 170],
  ['Log-normal cost, 30% lower', 190],
  ['The same tasks, 30% cheaper', 25],
])('watched throughout, %s is decided within a median of %d samples an arm', (name, most) => {
  const { median, better, decided } = watchComparison(compare, DIFFERENT[name], { runs: 41, length: most })
  expect(median).toBeLessThanOrEqual(most)
  expect(better).toBe(decided)
})

test.each(['Log-normal cost', 'The same tasks'])(
  'with no true difference, at most one in 20 is ever decided: %s',
  (name) => {
    expect(watchComparison(compare, EQUAL[name], { runs: 120, length: 70 }).decided).toBeLessThanOrEqual(0.05)
  },
)

test('gives the change in percent, and what each side adds up to', () => {
  expect(between(COST, repeat([8, 32], 30), repeat([4, 16], 45))).toMatchObject({
    verdict: 'better',
    difference: expect.closeTo(-8),
    percent: expect.closeTo(-50),
    samplesNeeded: null,
    approximate: true,
    base: { observations: 60, samples: 60, total: 1200, estimate: expect.closeTo(16) },
    other: { observations: 90, samples: 90, total: 900 },
  })
})

test('a huge base does not hide a small group that is plainly different', () => {
  expect(between(PASS_RATE, repeat([0, 1], 100_000), repeat([1], 15)).verdict).toBe('better')
  const median = { direction: 'lower', quantile: 0.5 }
  expect(between(median, repeat([1, 2, 3, 4], 10_000), repeat([9], 25)).verdict).toBe('worse')
})

test.each([
  ['a pass rate', PASS_RATE, [0, 0, 1, 1, 1], [0, 1, 1, 1, 1]],
  ['a cost', COST, [1, 2, 4, 8, 16], [1, 2, 3, 5, 9]],
  ['a quantile', { direction: 'higher', quantile: 0.5 }, [1, 2, 3, 4, 5], [2, 3, 4, 5, 6]],
])('the samples that %s asks for do settle it, and far fewer do not', (_, definition, base, other) => {
  const after = (rounds) => between(definition, repeat(base, Math.ceil(rounds)), repeat(other, Math.ceil(rounds)))
  const rounds = 4 + after(4).samplesNeeded / 5
  expect([after(0.85 * rounds).verdict, after(1.1 * rounds).verdict]).toEqual(['undecided', 'better'])
})

test('a session is one sample, also when it runs many tasks', () => {
  const side = (value, sessionId) => measured(repeat([value], 50), (task) => ({ task, sessionId }))
  for (const paired of [false, true]) {
    const sides = [side(0, 'a'), side(1, 'b'), { paired }]
    expect(compare(PASS_RATE, ...sides)).toMatchObject({ verdict: 'undecided', base: { samples: 1 } })
    expect(compare({ ...PASS_RATE, independent: true }, ...sides).verdict).toBe('better')
  }
})

test('pairs by task in any order, weighs each task once, and leaves out the rest', () => {
  const base = measured(
    [...Array(12).keys()].map((task) => 3 ** task),
    (task) => ({ task }),
  )
  const other = base.map(({ task, value }) => ({ task: `${task}`, value: value * 0.7 })).reverse()
  const extra = [...repeat([other[0]], 30), { value: 1e9, task: 'new' }, { value: 1e9 }]
  expect(compare(COST, base, [...other, ...extra], { paired: true })).toMatchObject({
    verdict: 'better',
    percent: expect.closeTo(-30),
    pairedTasks: 12,
    unpaired: 2,
  })
  expect(compare(COST, base, repeat(base, 3), { paired: true }).verdict).toBe('undecided')
})

test('a value outside the bounds voids it, and the remedy is one that works', () => {
  const { verdict, reason, outOfRange } = between(PASS_RATE, repeat([0], 40), [...repeat([1], 40), 100])
  expect([verdict, outOfRange]).toEqual(['undecided', 1])
  expect(reason).toMatch(/retract/)
  expect(reason).not.toContain('since')
})

test('refuses what is no definition or no list', () => {
  expect(() => compare({ name: 'm' }, [], [])).toThrow('needs a "direction"')
  expect(() => compare(PASS_RATE, [1, 0], [])).toThrow('list of measurements')
})

test('the intervals hold the estimates, agree with the verdict, and mirror when the sides swap', () => {
  const side = fc
    .tuple(fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 60, size: 'max' }), fc.constantFrom(0, 3, 10))
    .map(([values, shift]) =>
      measured(
        values.map((value) => value + shift),
        (task) => ({ task }),
      ),
    )
  const shape = fc.constantFrom(
    ...[{}, { min: 0, max: 20 }, { min: 0, cap: 15 }, { quantile: 0.6 }, { geometric: true }],
    { geometric: true, min: 1, max: 20 },
  )
  const holds = ({ lower, upper }, value) => (lower ?? value) <= value + 1e-9 && value - 1e-9 <= (upper ?? value)
  const signOf = ({ lower, upper }) => Number(lower > 0) - Number(upper < 0)
  fc.assert(
    fc.property(
      side,
      side,
      shape,
      fc.constantFrom('higher', 'lower'),
      fc.boolean(),
      (a, b, more, direction, paired) => {
        const definition = { name: 'm', direction, ...more }
        const result = compare(definition, a, b, { paired })
        expect(JSON.parse(JSON.stringify(result))).toEqual(result)
        expect(result.reason).not.toMatch(/NaN|null|undefined/)
        expect(holds(result.interval, result.difference) && holds(result.percentInterval, result.percent)).toBe(true)
        const sign = { better: 1, worse: -1, undecided: 0 }[result.verdict] * (direction === 'higher' ? 1 : -1) + 0
        if (Math.min(result.base.samples, result.other.samples) >= 10)
          expect([signOf(result.interval), signOf(result.percentInterval)]).toEqual([sign, sign])
        const mirrored = { better: 'worse', worse: 'better', undecided: 'undecided' }[result.verdict]
        expect(compare(definition, b, a, { paired }).verdict).toBe(mirrored)
      },
    ),
    { numRuns: 300 },
  )
})
