import { expect, test } from 'vitest'
import { figure } from './metrics.ts'

test.each([
  [0.123456, null, '0.123'],
  [-1234567.8, null, '-1,234,568'],
  [999.96, null, '1,000'],
  [0, null, '0'],
  [1.234e20, null, '1.23e+20'],
  [0.79996, 0.8, '0.79996'],
  [1000.2, 1000, '1,000.2'],
  [0.8, 0.8, '0.8'],
])('%d beside a target of %s is %s', (value, target, shown) => {
  expect(figure(value, target)).toBe(shown)
})
