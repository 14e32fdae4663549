import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FIXTURES, readJson } from '../../../../testing/files.ts'
import {
  bettingPasses,
  bettingSampleSize,
  bettingSequence,
  passAllK,
  passAtK,
  quantile,
  quantileInterval,
  summarize,
  tMixtureSampleSize,
  tMixtureSequence,
  wilsonInterval,
} from './index.ts'

const vectors = readJson(FIXTURES, 'statistics.json')

function expectClose(actual, expected, { rel, abs }) {
  if (expected === null) expect(actual).toBeNull()
  else expect(Math.abs(actual - expected)).toBeLessThanOrEqual(abs + rel * Math.abs(expected))
}

test.each(vectors.quantile.cases)('quantile of $name', ({ input, expected }) => {
  const sorted = input.values.toSorted((a, b) => a - b)
  for (const [index, q] of input.q.entries())
    expectClose(quantile(sorted, q), expected[index], vectors.quantile.tolerance)
})

test.each(vectors.quantileInterval.cases)('interval of a quantile, case %#', ({ input, expected }) => {
  const sorted = input.values.toSorted((a, b) => a - b)
  expect(quantileInterval(sorted, input.q)).toEqual({ lower: expected.lower, upper: expected.upper })
})

test.each(vectors.wilson.cases)('Wilson interval of $input.successes in $input.n', ({ input, expected }) => {
  const interval = wilsonInterval(input.successes, input.n)
  for (const end of ['lower', 'upper']) expectClose(interval[end], expected[end], vectors.wilson.tolerance)
})

test.each(vectors.summary.cases)('summary of $name', ({ input, expected, tolerance = vectors.summary.tolerance }) => {
  const { count, mean, variance } = summarize(input.values)
  expect(count).toBe(expected.n)
  expectClose(mean, expected.mean, tolerance)
  expectClose(variance, expected.variance, tolerance)
})

test.each(vectors.passK.cases)('pass@$input.k of $input.successes in $input.n', ({ input, expected }) => {
  const trials = { passes: input.successes, trials: input.n }
  expectClose(passAtK(trials, input.k), expected.passAtK, vectors.passK.tolerance)
  expectClose(passAllK(trials, input.k), expected.passHatK, vectors.passK.tolerance)
})

test.each(vectors.bettingSequence.cases)('betting sequence of $name', ({ input, expected, tolerance }) => {
  const values = input.values.flatMap((value, index) => Array(input.counts?.[index] ?? 1).fill(value))
  const interval = bettingSequence(values, input)
  for (const end of ['lower', 'upper'])
    expectClose(interval[end], expected[end], tolerance ?? vectors.bettingSequence.tolerance)
})

test.each(vectors.tMixtureSequence.cases)('t-mixture of $name at $input.alpha', ({ input, expected, tolerance }) => {
  const interval = tMixtureSequence(summarize(input.values), input.alpha)
  for (const end of ['lower', 'upper'])
    expectClose(interval[end], expected[end], tolerance ?? vectors.tMixtureSequence.tolerance)
})

test.each([
  [0.8, 25],
  [0.9, 54],
  [0.95, 110],
  [0.99, 561],
])('an unbroken run proves a rate of %d after %d passes', (target, passes) => {
  expect(bettingSampleSize([1], { bound: 0, target, alpha: 0.05 })).toBe(passes)
  const lowerAfter = (count) => bettingSequence(Array(count).fill(1), { min: 0, alpha: 0.05 }).lower
  expect(lowerAfter(passes)).toBeGreaterThan(target)
  expect(lowerAfter(passes - 1)).toBeLessThan(target)
})

test('the quick test agrees with the end of the interval, at any scale', () => {
  const values = fc.array(fc.integer({ min: 0, max: 1000 }), { minLength: 1, maxLength: 300 })
  fc.assert(
    fc.property(values, fc.integer({ min: -90, max: 90 }), (whole, exponent) => {
      const scaled = whole.map((value) => value * 10 ** exponent)
      const { lower } = bettingSequence(scaled, { min: 0, alpha: 0.05 })
      fc.pre(lower > 0)
      const passes = (target) => bettingPasses(scaled, { bound: 0, target, alpha: 0.05 })
      expect([passes(lower * 0.999999), passes(lower * 1.000001)]).toEqual([true, false])
    }),
  )
})

test('the size that the t-mixture asks for is the first at which it leaves out the target', () => {
  const alternating = (count) => summarize(Array.from({ length: count }, (_, index) => index % 2))
  const size = tMixtureSampleSize(alternating(10), { target: 0.4, alpha: 0.05 })
  const even = size + (size % 2)
  expect(tMixtureSequence(alternating(even), 0.05).lower).toBeGreaterThan(0.4)
  expect(tMixtureSequence(alternating(even - 2), 0.05).lower).toBeLessThan(0.4)
  expect(tMixtureSampleSize(alternating(10), { target: 0.5, alpha: 0.05 })).toBeNull()
})
