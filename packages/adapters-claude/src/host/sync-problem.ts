// Whether syncs work. Nobody watches one in the background, so it leaves its outcome here for hooks to tell.

import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, statSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { messageOf } from './failures.ts'
import { objectOf } from './json.ts'
import type { Locations } from './locations.ts'
import { pricesFile } from './refreshed-prices.ts'
import { changedAt, readState, writeState } from './state-files.ts'

const KINDS = ['no-cli', 'unfinished', 'failed', 'config', 'push', 'backup'] as const
/** A process can hang, and its id can go to another. */
const LONGEST_SYNC_MS = 10 * 60 * 1000
const LONGEST_START_MS = 10_000

/** Why syncs in the background are not working. It stands until one does. */
export interface SyncProblem {
  /** With `config`, `push` and `backup`, requests are stored all the same. */
  kind: (typeof KINDS)[number]
  /** The cause and the remedy. */
  message: string
  /** Of the latest attempt, in ISO 8601. */
  at: string
}

const problemFile = ({ state }: Locations) => join(state, 'sync-problem.json')
/** Holds the process id of a sync that has not yet said how it went. */
const startFile = ({ state }: Locations) => join(state, 'sync-started')

export function readSyncProblem(locations: Locations, now = Date.now()): SyncProblem | null {
  return unfinishedSync(locations, now) ?? keptProblem(locations)
}

function keptProblem(locations: Locations): SyncProblem | null {
  const path = problemFile(locations)
  const { kind, message, at, settings } = objectOf(existsSync(path) && readState(path))
  // An edit may have put it right, and the next sync will tell.
  if (kind === 'config' && settings !== settingsStamp(locations)) return null
  const isWhole = KINDS.some((known) => known === kind) && typeof message === 'string' && Date.parse(String(at)) > 0
  return isWhole ? ({ kind, message, at } as SyncProblem) : null
}

function settingsStamp(locations: Locations): string {
  return [locations.config, pricesFile(locations)].map(changedAt).join()
}

function unfinishedSync(locations: Locations, now: number): SyncProblem | null {
  const path = startFile(locations)
  if (!existsSync(path)) return null
  try {
    const { mtime } = statSync(path)
    const [pid, age] = [Number(readFileSync(path, 'utf8')), now - mtime.getTime()]
    const mayFinish = pid > 0 ? age < LONGEST_SYNC_MS && isRunning(pid) : age < LONGEST_START_MS
    // It may have finished since the file was read.
    if (mayFinish || !existsSync(path)) return null
    const message = 'The last sync did not finish, and left no reason. Run `interkit sync` to catch up or to see why.'
    return { kind: 'unfinished', message, at: mtime.toISOString() }
  } catch {
    return null
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/** Notes a sync before `start` gives its process id, so that one which dies without a word is missed. */
export function watchSync(locations: Locations, start: () => number | undefined): void {
  const unfinished = unfinishedSync(locations, Date.now())
  if (unfinished !== null) keepSyncProblem(locations, unfinished.kind, unfinished.message)
  let file: number | undefined
  try {
    mkdirSync(locations.state, { recursive: true, mode: 0o700 })
    file = openSync(startFile(locations), 'w', 0o600)
  } finally {
    const pid = start()
    if (file !== undefined) {
      // Through the descriptor: a sync that is over already has removed the file, which must stay gone.
      writeSync(file, String(pid ?? ''))
      closeSync(file)
    }
  }
}

/** It never throws. */
export function keepSyncProblem(locations: Locations, kind: SyncProblem['kind'], cause: unknown): void {
  try {
    const problem = { kind, message: messageOf(cause), at: new Date().toISOString() }
    writeState(problemFile(locations), { ...problem, settings: settingsStamp(locations) })
    rmSync(startFile(locations), { force: true })
  } catch {
    // On a full disk, the note of its start stays, and tells of it.
  }
}

export function awaitsSync(locations: Locations): boolean {
  return (
    existsSync(startFile(locations)) || (existsSync(problemFile(locations)) && keptProblem(locations)?.kind !== 'push')
  )
}

export function noteSynced(locations: Locations): void {
  if (keptProblem(locations)?.kind !== 'push') rmSync(problemFile(locations), { force: true })
  rmSync(startFile(locations), { force: true })
}

export function notePushed(locations: Locations): void {
  if (keptProblem(locations)?.kind === 'push') rmSync(problemFile(locations), { force: true })
}
