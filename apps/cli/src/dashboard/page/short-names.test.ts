import { expect, test } from 'vitest'
import { shortNames } from './short-names.ts'

test('a name is as short as it can be and still differ', () => {
  const paths = ['/code/shop', '/code/shop/web', '/code/blog/web', 'C:\\code\\api', '/web', '/']
  expect(paths.map(shortNames(paths))).toEqual(['shop', 'shop/web', 'blog/web', 'api', '/web', '/'])
})
