import { closeSync, fstatSync, openSync, readFileSync, readSync, statSync } from 'node:fs'
import { FactSet } from '../../model/fact-set.ts'
import { damagedLines } from '../../model/skipped.ts'
import { type LineReader, type Relatives, readLine, type Shortcut } from '../../model/source.ts'
import { FINDERS } from '../../sources/finders.ts'
import { sourceNamed } from '../../sources/index.ts'
import { InterkitError, isMissing } from '../../support/error.ts'
import { isObject, parseJson } from '../../support/json.ts'
import { type Cursor, canResume, seamAt, stampOf, UNFINISHED } from './cursor.ts'
import type { ScanJob } from './discover.ts'
import { MAX_LINE_BYTES, readLines } from './line-window.ts'
import { type PackedFacts, packFacts } from './pack.ts'
import { relativesOf } from './relatives.ts'
import { type Unreadable, unreadable } from './unreadable.ts'

export interface ScanResult {
  facts: PackedFacts
  cursors: Cursor[]
  unreadable: Unreadable[]
  /** What did not fit in the budget. */
  unfinished: ScanJob[]
  bytesRead: number
}

/** What reading a file came to. */
interface Reading {
  reader: LineReader
  place: Pick<Cursor, 'fileStamp' | 'inode' | 'size' | 'readTo' | 'seam' | 'state'>
  bytesRead: number
  reachedEnd: boolean
  unfinishedLines: number
}

const MAX_SIDECAR_BYTES = 1024 * 1024
const PLAIN_WINDOW_BYTES = 1024 * 1024

/** Reads files from their cursors. It runs the same in a worker and on the main thread. */
export class Scanner {
  readonly #shortcuts = new Map<string, Shortcut>()
  readonly #relatives = new Map<string, Relatives>()

  /** Stops soon after `budget` bytes, which bounds both memory and the work that a crash can lose. */
  async scan(jobs: readonly ScanJob[], budget: number): Promise<ScanResult> {
    const facts = new FactSet()
    const result: Omit<ScanResult, 'facts'> = { cursors: [], unreadable: [], unfinished: [], bytesRead: 0 }
    for (const job of jobs) {
      if (result.bytesRead >= budget) {
        result.unfinished.push(job)
        continue
      }
      try {
        const shortcut = this.#shortcuts.get(job.source) ?? (await this.#loadShortcut(job.source))
        const relatives = this.#relatives.get(job.source) ?? (await relativesOf(job))
        this.#relatives.set(job.source, relatives)
        const lines = wholeLinesOf(job)
        const reading =
          lines === null
            ? readFromCursor(job, shortcut, facts, relatives, budget - result.bytesRead)
            : await readWhole(job, lines, facts, relatives)
        conclude(job, reading, result)
      } catch (cause) {
        if (!isMissing(cause)) result.unreadable.push(unreadable(job.path, cause))
      }
    }
    return { ...result, facts: packFacts(facts.withRepeats()) }
  }

  async #loadShortcut(source: string): Promise<Shortcut> {
    // WebAssembly reserves up to 10 GB of addresses, which `ulimit -v` may refuse, and `node --jitless` has none of it.
    const shortcut = (await FINDERS[source]?.shortcut?.().catch(() => null)) ?? plainLines()
    this.#shortcuts.set(source, shortcut)
    return shortcut
  }
}

function readFromCursor(
  job: ScanJob,
  shortcut: Shortcut,
  facts: FactSet,
  relatives: Relatives,
  budget: number,
): Reading {
  const fd = openSync(job.path, 'r')
  try {
    const stats = fstatSync(fd)
    const previous = job.cursor !== null && canResume(job.cursor, fd, stats) ? job.cursor : null
    const from = previous?.readTo ?? 0
    const reader = sourceNamed(job.source).open(
      job.path,
      facts,
      previous === null ? undefined : JSON.parse(previous.state),
      relatives,
    )
    const { offset, reachedEnd, unterminated } = readLines(
      fd,
      shortcut.input,
      { from, size: stats.size, budget },
      { lines: (length) => shortcut.read(length, reader, facts), longLine: (text) => readLine(reader, text) },
    )
    if (reader.state.skipped.broken > 0 || unterminated !== null) refuseUtf16(fd)

    // The cursor stays above a line without its line feed, since more of it may come.
    const state = JSON.stringify(reader.state)
    const lastLine = unterminated === null ? undefined : parseJson(unterminated)
    if (isObject(lastLine)) reader.read(lastLine)
    return {
      reader,
      place: {
        fileStamp: stampOf(stats),
        inode: stats.ino,
        size: stats.size,
        readTo: offset,
        seam: seamAt(fd, offset),
        state,
      },
      bytesRead: (reachedEnd ? stats.size : offset) - from,
      reachedEnd,
      unfinishedLines: Number(reachedEnd && offset < stats.size && !isObject(lastLine) && unterminated?.trim() !== ''),
    }
  } finally {
    closeSync(fd)
  }
}

/** `null` for plain lines, which are read from a cursor. */
function wholeLinesOf({ source, path, size, cursor }: ScanJob): Iterable<string> | AsyncIterable<string> | null {
  const unpacked = FINDERS[source]?.unpack?.(path, cursor?.state || null) ?? null
  if (unpacked !== null || !sourceNamed(source).isDocument?.(path)) return unpacked
  if (size > MAX_LINE_BYTES) throw new InterkitError('INVALID_INPUT', 'over 64 MB, too large for one JSON object')
  return [readFileSync(path, 'utf8')]
}

async function readWhole(
  job: ScanJob,
  lines: Iterable<string> | AsyncIterable<string>,
  facts: FactSet,
  relatives: Relatives,
): Promise<Reading> {
  const reader = sourceNamed(job.source).open(job.path, facts, undefined, relatives)
  for await (const line of lines) readLine(reader, line)
  const place = { fileStamp: UNFINISHED, inode: 0, size: job.size, readTo: 0, seam: 0, state: reader.bookmark ?? '' }
  return { reader, place, bytesRead: job.size, reachedEnd: true, unfinishedLines: 0 }
}

function conclude(job: ScanJob, reading: Reading, result: Omit<ScanResult, 'facts'>): void {
  const { reader, place, reachedEnd, unfinishedLines } = reading
  const sidecarProblem = job.sidecar === null ? null : readSidecar(job.sidecar, reader)
  reader.finish?.()

  const { skipped } = reader.state
  const hasSkipped = damagedLines(skipped) + unfinishedLines + Object.keys(skipped.unknownTypes).length > 0
  const cursor: Cursor = {
    ...place,
    path: job.path,
    edition: job.edition,
    stamp: reachedEnd && sidecarProblem === null ? job.stamp : UNFINISHED,
    skipped: hasSkipped ? JSON.stringify({ ...skipped, unfinishedLines }) : null,
  }
  result.cursors.push(cursor)
  result.bytesRead += reading.bytesRead
  if (!reachedEnd) result.unfinished.push({ ...job, cursor })
  else if (sidecarProblem !== null) result.unreadable.push(sidecarProblem)
}

/** For a source that has no shortcut, or whose shortcut cannot run here. */
function plainLines(): Shortcut {
  const input = Buffer.allocUnsafeSlow(PLAIN_WINDOW_BYTES)
  return {
    input,
    read(length, reader) {
      for (const line of input.toString('utf8', 0, length - 1).split('\n')) readLine(reader, line)
    },
  }
}

function readSidecar(path: string, reader: LineReader): Unreadable | null {
  // Then only its stamp matters, as with a database's log.
  if (reader.readSidecar === undefined) return null
  try {
    if (statSync(path).size > MAX_SIDECAR_BYTES) return { path, reason: 'over 1 MB, too large for a meta file' }
    return reader.readSidecar(readFileSync(path, 'utf8')) ? null : { path, reason: 'not a JSON object' }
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
