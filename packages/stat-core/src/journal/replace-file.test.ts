import { readdirSync, readFileSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { tempFolder } from '../../../../testing/files.ts'
import { replaceFile } from './replace-file.ts'

// Only Windows refuses a rename in this way, so the refusal is staged. The files are real.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>()
  return { ...fs, renameSync: vi.fn(fs.renameSync) }
})
afterEach(() => {
  vi.restoreAllMocks()
  vi.mocked(renameSync).mockReset()
})

function oldFile() {
  const folder = tempFolder()
  writeFileSync(join(folder, 'file'), 'old')
  return { folder, path: join(folder, 'file') }
}

function refuseOnWindows(codes: string[]) {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  for (const code of codes) {
    vi.mocked(renameSync).mockImplementationOnce(() => {
      throw Object.assign(new Error(code), { code })
    })
  }
}

test.skipIf(process.platform === 'win32')('replaces a link without following it, and sets the mode exactly', () => {
  const { folder, path } = oldFile()
  const link = join(folder, 'link')
  symlinkSync(path, link)
  replaceFile(link, 'new', { mode: 0o666 })
  expect([readFileSync(path, 'utf8'), readFileSync(link, 'utf8')]).toEqual(['old', 'new'])
  expect(statSync(link).mode & 0o777).toBe(0o666)
})

test('waits for a file that Windows has in use', () => {
  const { folder, path } = oldFile()
  refuseOnWindows(['EPERM', 'EBUSY', 'EACCES'])
  replaceFile(path, 'new')
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['file'], 'new'])
})

test.each([
  ['EPERM', 7],
  ['ENOSPC', 1],
])('gives up on %s at try %i, and leaves the old file and no draft', (code, tries) => {
  const { folder, path } = oldFile()
  refuseOnWindows(Array(20).fill(code))
  expect(() => replaceFile(path, 'new')).toThrow(code)
  expect(renameSync).toHaveBeenCalledTimes(tries)
  expect([readdirSync(folder), readFileSync(path, 'utf8')]).toEqual([['file'], 'old'])
})
