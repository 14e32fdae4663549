import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Locations } from '../host/locations.ts'
import { writing } from '../host/state-files.ts'

/** The lock covers no wait for a feed, so one this old was left by a process that died. */
const ABANDONED_AFTER_MS = 30_000
const RETRY_MS = 25

/** Runs `update` while no other refresh may change the stored prices. */
export async function withPricesLock<T>({ home }: Locations, update: () => T): Promise<T> {
  const path = join(home, 'prices.lock')
  writing(path, () => mkdirSync(home, { recursive: true, mode: 0o700 }))
  while (!writing(path, () => take(path))) await sleep(RETRY_MS)
  try {
    return update()
  } finally {
    rmSync(path, { force: true })
  }
}

function take(path: string): boolean {
  try {
    writeFileSync(path, '', { flag: 'wx', mode: 0o600 })
    return true
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw cause
  }
  const takenAt = lstatSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now()
  // After the clock is set back, it lies in the future.
  if (Math.abs(Date.now() - takenAt) > ABANDONED_AFTER_MS) rmSync(path, { force: true })
  return false
}
