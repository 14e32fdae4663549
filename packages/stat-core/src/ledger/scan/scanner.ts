import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { FactSet } from '../../model/fact-set.ts'
import { damagedLines } from '../../model/skipped.ts'
import { type LineReader, readLine, type Shortcut } from '../../model/source.ts'
import { sourceNamed } from '../../sources/index.ts'
import { SHORTCUTS } from '../../sources/shortcuts.ts'
import { getOrAdd } from '../../support/collections.ts'
import { InterkitError, isMissing } from '../../support/error.ts'
import { isObject, parseJson } from '../../support/json.ts'
import { type Cursor, canResume, seamAt, stampOf, UNFINISHED } from './cursor.ts'
import type { ScanJob } from './discover.ts'
import { type LineHandler, readLines } from './line-window.ts'
import { type PackedFacts, packFacts } from './pack.ts'
import { type Unreadable, unreadable } from './unreadable.ts'

export interface ScanResult {
  facts: PackedFacts
  cursors: Cursor[]
  unreadable: Unreadable[]
  /** What did not fit in the budget. */
  unfinished: ScanJob[]
  bytesRead: number
}

const MAX_SIDECAR_BYTES = 1024 * 1024
const PLAIN_WINDOW_BYTES = 1024 * 1024

/** Reads files from their cursors. It runs the same in a worker and on the main thread. */
export class Scanner {
  readonly #shortcuts = new Map<string, Shortcut>()

  /** Stops soon after `budget` bytes, which bounds both memory and the work that a crash can lose. */
  scan(jobs: readonly ScanJob[], budget: number): ScanResult {
    const facts = new FactSet()
    const result: Omit<ScanResult, 'facts'> = { cursors: [], unreadable: [], unfinished: [], bytesRead: 0 }
    for (const job of jobs) {
      if (result.bytesRead >= budget) {
        result.unfinished.push(job)
        continue
      }
      let fd: number | undefined
      try {
        fd = openSync(job.path, 'r')
        this.#scanFile(job, fd, budget - result.bytesRead, facts, result)
      } catch (cause) {
        if (!isMissing(cause)) result.unreadable.push(unreadable(job.path, cause))
      } finally {
        if (fd !== undefined) closeSync(fd)
      }
    }
    return { ...result, facts: packFacts(facts.withRepeats()) }
  }

  #scanFile(job: ScanJob, fd: number, budget: number, facts: FactSet, result: Omit<ScanResult, 'facts'>): void {
    const stats = fstatSync(fd)
    const previous = job.cursor !== null && canResume(job.cursor, fd, stats) ? job.cursor : null
    const from = previous?.readTo ?? 0
    const reader = sourceNamed(job.source).open(
      job.path,
      facts,
      previous === null ? undefined : JSON.parse(previous.state),
    )
    const range = { from, size: stats.size, budget }
    const shortcut = getOrAdd(this.#shortcuts, job.source, SHORTCUTS[job.source] ?? plainLines)
    const { offset, reachedEnd, unterminated } = readLines(
      fd,
      shortcut.input,
      range,
      handlerOf(shortcut, reader, facts),
    )
    const { skipped } = reader.state
    if (skipped.broken > 0 || unterminated !== null) refuseUtf16(fd)

    // The cursor stays above a line without its line feed, since more of it may come.
    const state = JSON.stringify(reader.state)
    const lastLine = unterminated === null ? undefined : parseJson(unterminated)
    if (isObject(lastLine)) reader.read(lastLine)
    const unfinishedLines =
      reachedEnd && offset < stats.size && !isObject(lastLine) && unterminated?.trim() !== '' ? 1 : 0
    const sidecarProblem = job.sidecar === null ? null : readSidecar(job.sidecar, reader)
    reader.finish?.()

    const hasSkipped = damagedLines(skipped) + unfinishedLines + Object.keys(skipped.unknownTypes).length > 0
    const cursor: Cursor = {
      path: job.path,
      stamp: reachedEnd && sidecarProblem === null ? job.stamp : UNFINISHED,
      fileStamp: stampOf(stats),
      inode: stats.ino,
      size: stats.size,
      readTo: offset,
      seam: seamAt(fd, offset),
      state,
      skipped: hasSkipped ? JSON.stringify({ ...skipped, unfinishedLines }) : null,
    }
    result.cursors.push(cursor)
    result.bytesRead += (reachedEnd ? stats.size : offset) - from
    if (!reachedEnd) result.unfinished.push({ ...job, cursor })
    else if (sidecarProblem !== null) result.unreadable.push(sidecarProblem)
  }
}

/** For a source that has no shortcut. */
function plainLines(): Shortcut {
  const input = Buffer.allocUnsafeSlow(PLAIN_WINDOW_BYTES)
  return {
    input,
    read(length, reader) {
      for (const line of input.toString('utf8', 0, length - 1).split('\n')) readLine(reader, line)
    },
  }
}

function handlerOf(shortcut: Shortcut, reader: LineReader, facts: FactSet): LineHandler {
  return {
    lines: (length) => shortcut.read(length, reader, facts),
    longLine(text) {
      if (text === null) reader.state.skipped.tooLong++
      else readLine(reader, text)
    },
  }
}

function readSidecar(path: string, reader: LineReader): Unreadable | null {
  try {
    if (statSync(path).size > MAX_SIDECAR_BYTES) return { path, reason: 'over 1 MB, too large for a meta file' }
    return reader.readSidecar?.(readFileSync(path, 'utf8')) ? null : { path, reason: 'not a JSON object' }
  } catch (cause) {
    return isMissing(cause) ? null : unreadable(path, cause)
  }
}

function refuseUtf16(fd: number): void {
  const start = Buffer.alloc(2)
  readSync(fd, start, 0, 2, 0)
  if (['fffe', 'feff', '7b00', '007b'].includes(start.toString('hex')))
    throw new InterkitError('INVALID_INPUT', 'saved as UTF-16; save it as UTF-8')
}
