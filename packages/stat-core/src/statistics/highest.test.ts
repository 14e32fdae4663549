import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Highest } from './highest.ts'
import { quantile } from './quantile.ts'

test('gives the quantile that sorting does', () => {
  const values = fc.array(fc.oneof(fc.nat(5), fc.nat(1e6)), { maxLength: 300, size: 'max' })
  fc.assert(
    fc.property(values, fc.constantFrom(0, 0.5, 0.95, 1), (all, q) => {
      const highest = new Highest(all.length, q)
      for (const value of all) highest.add(value)
      expect(highest.quantile()).toBe(
        quantile(
          all.toSorted((a, b) => a - b),
          q,
        ),
      )
    }),
    { seed: 1 },
  )
})
