// What the `record…()` functions share. They run inside other people's programs, which they must never break.

import { InterkitError } from '../support/error.ts'
import { howToAllowWriting } from '../support/sandbox.ts'
import { type Journal, openJournal } from './append.ts'
import { interkitHome, journalFolder } from './home.ts'

/** Why something was not recorded. The message names the cause and the remedy. */
export interface RecordFailure {
  ok: false
  reason: 'invalid' | 'not-writable'
  message: string
}

/** Whether it was recorded, and if not, why. It is safe to ignore. */
export type RecordResult = { ok: true } | RecordFailure

/** How to hear of a failure, since recording never throws. */
export interface RecordOptions {
  /** Told about each failure. By default, nobody is. */
  onError?: (failure: RecordFailure) => void
}

/** Checks and then writes, and turns whatever either step throws into a result. What `write` gives joins it. */
export function attempt<TEntry, TWritten>(
  check: () => TEntry,
  write: (entry: TEntry) => TWritten,
  options?: RecordOptions,
): ({ ok: true } & TWritten) | RecordFailure {
  let reason: RecordFailure['reason'] = 'invalid'
  try {
    const entry = check()
    reason = 'not-writable'
    return { ok: true, ...write(entry) }
  } catch (cause) {
    const failure: RecordFailure = { ok: false, reason, message: messageOf(cause) }
    try {
      // An async handler's rejection would end the host.
      Promise.resolve(options?.onError?.(failure)).catch(() => {})
    } catch {
      // The result still carries the failure, so a broken handler loses nothing.
    }
    return failure
  }
}

function messageOf(cause: unknown): string {
  try {
    return cause instanceof Error ? cause.message : String(cause)
  } catch {
    return 'Reading it threw. Pass a plain object.'
  }
}

/** Each topic's journal, in the home that the environment last named. */
const opened = new Map<string, { named: string | undefined; journal: Journal }>()

/** Adds an entry to the journal in `INTERKIT_HOME`, which stays open for the next. */
export function appendInHome(topic: string, entry: object): void {
  try {
    journalOf(topic).append(entry)
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException
    if (code === undefined || cause instanceof InterkitError) throw cause
    const home = interkitHome(process.env)
    const remedy = /^(?:ENOSPC|EDQUOT|EFBIG)$/.test(code) ? 'Free some space.' : howToAllowWriting(home)
    throw new InterkitError('NOT_WRITABLE', `Cannot write the journal in ${home} (${code}). ${remedy}`)
  }
}

function journalOf(topic: string): Journal {
  const named = process.env.INTERKIT_HOME || process.env.HOME
  const current = opened.get(topic)
  if (current !== undefined && current.named === named) return current.journal
  current?.journal.close()
  const journal = openJournal(journalFolder(interkitHome(process.env)), topic)
  opened.set(topic, { named, journal })
  return journal
}
