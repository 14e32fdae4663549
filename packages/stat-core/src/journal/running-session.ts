import { readFileSync, statSync } from 'node:fs'
import { type CountRules, type CountState, RunningCount } from '../memory/running-count.ts'
import type { SessionFinder } from '../model/source.ts'
import { hasTooManyValues, isObject, parseJson } from '../support/json.ts'
import { readBytes } from '../support/read-bytes.ts'
import { PORTION_BYTES, readLog } from './read.ts'

/** How far a running session's files have been counted, as plain JSON. */
export interface SessionProgress {
  cursors: Record<string, { size: number; readTo: number; hasRequests: boolean }>
  neighbours: object
  count: CountState
}

export interface CatchUpOptions extends Omit<CountRules, 'source'> {
  /** The main thread's file, or `null` for a session that keeps none. */
  transcriptPath: string | null
  allowedMs: number
}

export interface CaughtUp {
  count: RunningCount
  /** To pass to the next call. `null` if there is nothing new to keep. */
  progress: SessionProgress | null
  /** Time ran out before the files' end. */
  isBehind: boolean
}

/** Counts what is new in a session's files, until the time is up. It opens no database. */
export function catchUp(
  { source, noNeighbours, filesOfSession, textOfCountedLines }: SessionFinder,
  earlier: SessionProgress | undefined,
  { transcriptPath, allowedMs, ...rules }: CatchUpOptions,
): CaughtUp {
  const deadline = Date.now() + allowedMs
  const isLate = () => Date.now() > deadline
  const count = new RunningCount({ ...rules, source }, earlier?.count)
  const { cursors, neighbours } = earlier ?? { cursors: {} as SessionProgress['cursors'], neighbours: noNeighbours() }
  const neighboursBefore = JSON.stringify(neighbours)
  let hasRead = false

  /** Returns whether it reached the end. Every call reads something, however little time it has. */
  function readFile(path: string): boolean {
    const stats = statSync(path, { throwIfNoEntry: false })
    let cursor = cursors[path]
    if (!stats?.isFile() || stats.size === cursor?.size) return true
    // A file that shrank is read again. Its requests are known, so none counts twice.
    if (cursor === undefined || cursor.readTo > stats.size) {
      cursor = { size: -1, readTo: 0, hasRequests: false }
      count.rewind(path)
    }
    while (!(hasRead && isLate())) {
      // The lines above the first request say when the file opened, which decides between an original and its copy.
      const portion = readLog(path, cursor.readTo, cursor.hasRequests ? textOfCountedLines(path) : '')
      const hasRequests: boolean =
        count.read(path, portion.entries, readSidecar(source.sidecarOf?.(path))) || cursor.hasRequests
      cursor = { size: portion.isLast ? stats.size : -1, readTo: portion.cursor, hasRequests }
      cursors[path] = cursor
      hasRead = true
      if (!portion.isLast) continue
      const lastLine = portion.cursor < stats.size ? lineAt(path, portion.cursor) : undefined
      if (isObject(lastLine)) count.readAhead(path, lastLine)
      return true
    }
    return false
  }

  const files = transcriptPath === null ? [] : filesOfSession(transcriptPath, rules.sessionId, neighbours, isLate)
  const isBehind = !files?.every(readFile)
  const hasChanged = hasRead || JSON.stringify(neighbours) !== neighboursBefore
  return { count, isBehind, progress: hasChanged ? { cursors, neighbours, count: count.state } : null }
}

function lineAt(path: string, offset: number): unknown {
  const text = readBytes(path, offset, PORTION_BYTES).toString()
  return hasTooManyValues(text) ? undefined : parseJson(text)
}

function readSidecar(path: string | null | undefined): string | null {
  try {
    return path && statSync(path).isFile() ? readFileSync(path, 'utf8') : null
  } catch {
    // Only the subagent's bead depends on it.
    return null
  }
}
