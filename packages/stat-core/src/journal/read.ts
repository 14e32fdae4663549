import { hasTooManyValues, parseJson } from '../support/json.ts'
import { readBytes } from '../support/read-bytes.ts'

const LINE_FEED = 10
/** Also the limit for a line. No entry of ours comes near it, nor does a model's reply. */
export const PORTION_BYTES = 8 * 1024 * 1024

/** Some of a log, and where to go on. */
export interface LogPortion {
  entries: unknown[]
  /** Lines that are not JSON, such as what a killed writer left, or are past a limit. */
  damagedLines: number
  cursor: number
  isLast: boolean
}

/**
 * Reads the whole lines that follow a byte offset, some megabytes at a time. An unfinished last line is left.
 * With `containing`, the lines that lack that text are passed over unparsed, apart from the log's first.
 *
 * @example
 * const first = readLog('deploys.jsonl', 0)
 * const next = readLog('deploys.jsonl', first.cursor)
 */
export function readLog(path: string, cursor: number, containing = ''): LogPortion {
  const bytes = readBytes(path, cursor, PORTION_BYTES)
  const isLast = bytes.length < PORTION_BYTES
  const length = bytes.lastIndexOf(LINE_FEED) + 1
  if (length === 0 && !isLast) return skipLongLine(path, cursor)
  const lines = bytes.toString('utf8', 0, length).split('\n')
  const parsed = lines
    .filter((line, index) => line !== '' && line !== '\r' && (line.includes(containing) || cursor + index === 0))
    .map((line) => (hasTooManyValues(line) ? undefined : parseJson(line)))
  const entries = parsed.filter((entry) => entry !== undefined)
  return { entries, damagedLines: parsed.length - entries.length, cursor: cursor + length, isLast }
}

/** Passes over the whole line, so that its end is never taken for an entry. */
function skipLongLine(path: string, start: number): LogPortion {
  for (let from = start + PORTION_BYTES; ; from += PORTION_BYTES) {
    const bytes = readBytes(path, from, PORTION_BYTES)
    const feed = bytes.indexOf(LINE_FEED)
    if (feed >= 0) return { entries: [], damagedLines: 1, cursor: from + feed + 1, isLast: false }
    if (bytes.length < PORTION_BYTES) return { entries: [], damagedLines: 0, cursor: start, isLast: true }
  }
}
