import fc from 'fast-check'
import { expect, test } from 'vitest'
import { barChart } from './chart.ts'

test('bars scale to the peak, and only nothing is blank', () => {
  expect(barChart([0, 0.001, 4, 12, 16], { width: 5, height: 2 }).rows).toEqual(['   ▄█', ' ▁▄██'])
})

test('with too little room, a bar shows the highest of its neighbours', () => {
  expect(barChart([1, 8, 2, 0, 4], { width: 3, height: 1 })).toEqual({ rows: ['█▂▄'], valuesPerBar: 2, barWidth: 1 })
})

test('any values fit the width, and the peak reaches the top', () => {
  const values = fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 400, size: 'max' })
  fc.assert(
    fc.property(values, fc.integer({ min: 4, max: 80 }), (values, width) => {
      const { rows } = barChart(values, { width, height: 3 })
      expect(rows[0]).toContain('█')
      expect(rows[0].length).toBeLessThanOrEqual(width)
      expect(new Set(rows.map((row) => row.length)).size).toBe(1)
    }),
  )
})
