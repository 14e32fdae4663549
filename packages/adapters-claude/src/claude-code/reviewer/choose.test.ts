import { expect, test } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { chooseReviewerModel } from './index.ts'

test('an unknown preference is refused', async () => {
  const choice = chooseReviewerModel({ folder: tempFolder(), prefer: 'cheap' })
  await expect(choice).rejects.toMatchObject({ code: 'INVALID_INPUT' })
})
