import { expect, test } from 'vitest'
import { ellipsis } from './axes.ts'

test('a long label keeps both ends', () => {
  expect(ellipsis('pr-review-toolkit:code-reviewer', 21)).toBe('pr-revi…code-reviewer')
  expect(ellipsis('Explore', 7)).toBe('Explore')
})
