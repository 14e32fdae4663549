import { expect, test } from 'vitest'
import { FIXTURES, readJson } from '../../../../testing/files.ts'
import { quantile, quantileInterval, wilsonInterval } from './index.ts'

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
