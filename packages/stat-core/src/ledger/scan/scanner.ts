import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { InterkitError } from '../../error.ts'
import { isMissing } from '../../support/error-code.ts'
import { isObject, parseJson } from '../../support/json.ts'
import { FactSet } from '../../transcript/fact-set.ts'
import { metaPathOf } from '../../transcript/file-role.ts'
import { TranscriptReader } from '../../transcript/reader.ts'
import { damagedLines } from '../../transcript/skipped.ts'
import { type Cursor, canResume, seamAt, stampOf, UNFINISHED } from './cursor.ts'
import type { ScanJob } from './job.ts'
import { LineShortcut } from './line-shortcut.ts'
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

const MAX_META_BYTES = 1024 * 1024

/** Reads files from their cursors. It runs the same in a worker and on the main thread. */
export class Scanner {
  readonly #lines = new LineShortcut()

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
    const reader = new TranscriptReader(job.path, facts, previous === null ? undefined : JSON.parse(previous.state))
    const range = { from, size: stats.size, budget }
    const { offset, reachedEnd, unterminated } = readLines(fd, this.#lines.input, range, this.#handler(reader, facts))
    const { skipped } = reader.state
    if (skipped.broken > 0 || unterminated !== null) refuseUtf16(fd)

    // The cursor stays above a line without its line feed, since more of it may come.
    const state = JSON.stringify(reader.state)
    const lastLine = unterminated === null ? undefined : parseJson(unterminated)
    if (isObject(lastLine)) reader.read(lastLine)
    const unfinishedLines =
      reachedEnd && offset < stats.size && !isObject(lastLine) && unterminated?.trim() !== '' ? 1 : 0
    const metaProblem = job.hasMeta ? readMeta(job.path, reader) : null
    reader.finish()

    const hasSkipped = damagedLines(skipped) + unfinishedLines + Object.keys(skipped.unknownTypes).length > 0
    const cursor: Cursor = {
      path: job.path,
      stamp: reachedEnd && metaProblem === null ? job.stamp : UNFINISHED,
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
    else if (metaProblem !== null) result.unreadable.push(metaProblem)
  }

  #handler(reader: TranscriptReader, facts: FactSet): LineHandler {
    return {
      lines: (length) => this.#lines.read(length, reader, facts),
      longLine(text) {
        if (text === null) reader.state.skipped.tooLong++
        else reader.readText(text)
      },
    }
  }
}

function readMeta(transcriptPath: string, reader: TranscriptReader): Unreadable | null {
  const path = metaPathOf(transcriptPath) ?? transcriptPath
  try {
    if (statSync(path).size > MAX_META_BYTES) return { path, reason: 'over 1 MB, too large for a meta file' }
    return reader.readMeta(readFileSync(path, 'utf8')) ? null : { path, reason: 'not a JSON object' }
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
