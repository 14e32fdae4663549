// Small JSON files. Those under `state`, where hooks remember things between calls, may be deleted at any time.

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import { replaceFile } from '@interkit/stat-core/internal/files'
import type { Locations } from './locations.ts'

const MAX_NAME_LENGTH = 200

/** `null` if it is missing or damaged. */
export function readState<TState>(path: string): TState | null {
  try {
    return JSON.parse(readFileSync(path, 'utf8'))
  } catch {
    return null
  }
}

/** Readers see the old file or the new one, never a part. With `flush`, that holds after a power cut too. */
export function writeState(path: string, state: unknown, { flush = false } = {}): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  replaceFile(path, `${JSON.stringify(state)}\n`, { mode: 0o600, flush })
}

/** In milliseconds, or 0 if it is missing. */
export function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
}

/** Whether this is the first to ask for the path, however many processes ask at once. */
export function isFirstToClaim(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    closeSync(openSync(path, 'wx', 0o600))
    return true
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EEXIST') throw cause
    keepFresh(path)
    return false
  }
}

/** A claim that is still asked for must not be tidied away as old. */
function keepFresh(path: string): void {
  try {
    utimesSync(path, new Date(), new Date())
  } catch {
    // On a read-only disk, nothing is tidied either.
  }
}

/** Any text as a file's name, which cannot leave its folder. */
export function fileNameOf(text: string): string {
  return text.replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0).toString(16)}.`).slice(0, MAX_NAME_LENGTH)
}

/** Where one session keeps one kind of thing. It is deleted 60 days after it last changed. */
export function sessionFile({ state }: Locations, sessionId: string, kind: string): string {
  return join(state, 'sessions', `${fileNameOf(sessionId)}.${kind}`)
}

/** Each running session's spend, for the budgets that span sessions. */
export function liveFolder({ state }: Locations): string {
  return join(state, 'live')
}

export function removeOlderThan(folder: string, time: number): void {
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    const path = join(folder, name)
    if ((statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? time) < time)
      rmSync(path, { force: true, recursive: true })
  }
}

/** Runs `write`, and explains a refusal by the file system. */
export function writing<T>(path: string, write: () => T): T {
  try {
    return write()
  } catch (cause) {
    const { code, syscall } = cause as NodeJS.ErrnoException
    if (syscall === undefined) throw cause
    if (code === 'ENOSPC' || code === 'EDQUOT') {
      throw new InterkitError('DISK_FULL', `${path}: The disk is full. Free some space, then try again.`, { cause })
    }
    const message = `${path}: It cannot be written (${code}). Check the path and its permissions.`
    throw new InterkitError('NOT_WRITABLE', message, { cause })
  }
}
