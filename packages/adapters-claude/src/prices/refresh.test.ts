import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../testing/files.ts'
import { refreshPrices } from './refresh.ts'

test.each([{ feed: 'LiteLLM' }, { timeoutMs: -1 }, { timeoutMs: Number.NaN }, { timeoutMs: 2 ** 31 }])(
  '%o is refused before anything is read',
  async (options) => {
    const from = join(tempFolder(), 'missing.json')
    await expect(refreshPrices({ feed: 'litellm', from, ...options })).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  },
)
