import fc from 'fast-check'
import { expect, test } from 'vitest'
import { bettingDifference, evidenceNeeded, groupEvidence } from './betting-difference.ts'

const GRID = Array.from({ length: 300 }, (_, index) => (index + 0.5) / 300)
const someGroup = fc
  .array(fc.constantFrom(0, 0.25, 0.9, 1), { minLength: 1, maxLength: 80, size: 'max' })
  .map((values) => ({ values }))

test('the lower end is the least lead that a search over all pairs of means leaves standing', () => {
  fc.assert(
    fc.property(someGroup, someGroup, (base, other) => {
      const [ofBase, ofOther] = [
        GRID.map((mean) => groupEvidence(base, 1, mean)(1)),
        GRID.map((mean) => groupEvidence(other, 0, mean)(1)),
      ]
      const leads = GRID.map((mean, index) => {
        const highestBase = GRID.findLast((_, at) => ofBase[at] + ofOther[index] < evidenceNeeded(0.05))
        return mean - (highestBase ?? Number.NEGATIVE_INFINITY)
      })
      const { lower } = bettingDifference(base, other, { min: 0, max: 1, alpha: 0.05 })
      expect(Math.min(...leads) - lower).toBeGreaterThanOrEqual(0)
      expect(Math.min(...leads) - lower).toBeLessThan(0.025)
    }),
    { numRuns: 40 },
  )
})
