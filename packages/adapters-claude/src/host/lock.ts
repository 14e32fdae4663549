import { lstatSync, mkdirSync, rmSync, utimes, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { writing } from './state-files.ts'

/** Its holder renews it, so one this old was left by a process that died. */
const ABANDONED_AFTER_MS = 30_000
const RENEW_MS = 5000
const RETRY_MS = 25

/** Runs `work` while no other process holds the lock at this path. */
export async function withLock<T>(path: string, work: () => T | Promise<T>): Promise<T> {
  writing(path, () => mkdirSync(dirname(path), { recursive: true, mode: 0o700 }))
  while (!writing(path, () => take(path))) await sleep(RETRY_MS)
  const renewal = setInterval(() => utimes(path, new Date(), new Date(), () => {}), RENEW_MS)
  try {
    return await work()
  } finally {
    clearInterval(renewal)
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
