import { expect, test } from 'vitest'
import { reliabilityOf } from './check-reliability.ts'

test('pass^k lies in its own interval, even from few trials', () => {
  const attempts = ['pass', 'pass', 'pass', 'pass', 'fail'].map((status) => ({ status }))
  const { passAllK, passAllKInterval } = reliabilityOf('pays', attempts, 5)
  expect([passAllK, passAllKInterval.lower]).toEqual([0, 0])
  expect(passAllKInterval.upper).toBeCloseTo(0.96378 ** 5, 4)
})
