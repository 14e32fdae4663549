import fc from 'fast-check'
import { expect, test } from 'vitest'
import { activeTime, lanesOf } from './active-time.ts'

const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 1e8 }), fc.integer({ min: 0, max: 1e6 })), { minLength: 1 })

test('a pause of a day takes a sliver of the axis', () => {
  const axis = activeTime([
    [0, 100_000],
    [86_500_000, 86_600_000],
  ])
  expect(axis.pauses).toEqual([{ from: 100_000, to: 103_000, durationMs: 86_400_000 }])
  expect([axis.place(86_550_000), axis.length]).toEqual([153_000, 203_000])
})

test('a time in a stretch has one place on the axis, which leads back to it', () => {
  fc.assert(
    fc.property(steps, (pairs) => {
      let end = 0
      const stretches = pairs.map(([pause, length]) => {
        end += pause + length
        return [end - length, end]
      })
      const axis = activeTime(stretches)
      for (const [from, to] of stretches) {
        const middle = (from + to) / 2
        expect(axis.place(middle)).toBeLessThanOrEqual(axis.length + 1e-6)
        expect(axis.time(axis.place(middle))).toBeCloseTo(middle, 2)
      }
    }),
  )
})

test('there are as many lanes as spans at once', () => {
  expect(
    lanesOf([
      [0, 10],
      [1, 3],
      [2, 6],
      [4, 5],
      [11, 12],
    ]),
  ).toEqual([0, 1, 2, 1, 0])
})

test('a span that starts as another ends shares its lane, and an instant is never hidden', () => {
  expect(
    lanesOf([
      [0, 10],
      [10, 20],
      [30, 30],
      [30, 40],
    ]),
  ).toEqual([0, 0, 0, 1])
})
