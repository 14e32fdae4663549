import { expect, test } from 'vitest'
import { FIXTURES, readJson } from '../../../../testing/files.ts'
import { quantile } from './index.ts'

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
