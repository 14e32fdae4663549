import { hasTooManyValues } from '../../support/json.ts'
import { fill } from '../../support/read-bytes.ts'

/** A request to a model can have 32 MB, and a line can hold an attachment twice. */
export const MAX_LINE_BYTES = 64 * 1024 * 1024

/** What is read stays in the processor's cache until it is skimmed. */
const USUAL_READ_BYTES = 384 * 1024
const LINE_FEED = 0x0a

export interface LineHandler {
  /** The window holds whole lines from 0 to `end`, each with its line feed. */
  lines(end: number): void
  /** A line that does not fit in the window, or `null` if it is past a limit. */
  longLine(text: string | null): void
}

export interface ReadOutcome {
  /** After the last line feed that was read. */
  offset: number
  reachedEnd: boolean
  /** The last line, if it has no line feed yet. */
  unterminated: string | null
}

/**
 * Slides a window over a file from `from` to `size`, or to the first end of a line after `budget` bytes.
 * Memory depends on the longest line, not on the file's size.
 */
export function readLines(
  fd: number,
  window: Buffer,
  { from, size, budget }: { from: number; size: number; budget: number },
  handler: LineHandler,
): ReadOutcome {
  let offset = from
  while (offset < size) {
    if (offset - from >= budget) return { offset, reachedEnd: false, unterminated: null }
    let filled = fill(fd, window, offset, Math.min(size, offset + USUAL_READ_BYTES))
    let end = endOfLines(window, filled)
    if (end === 0) {
      filled = fill(fd, window, offset, size)
      end = endOfLines(window, filled)
    }
    if (end > 0) {
      handler.lines(end)
      offset += end
    } else if (filled < window.length) {
      return { offset, reachedEnd: true, unterminated: window.toString('utf8', 0, filled) }
    } else {
      const feed = findLineFeed(fd, window, offset + filled, size)
      const text = readText(fd, offset, feed ?? size)
      if (feed === null) return { offset, reachedEnd: true, unterminated: text }
      handler.longLine(text)
      offset = feed + 1
    }
  }
  return { offset, reachedEnd: true, unterminated: null }
}

function endOfLines(window: Buffer, filled: number): number {
  return filled === 0 ? 0 : window.lastIndexOf(LINE_FEED, filled - 1) + 1
}

function findLineFeed(fd: number, window: Buffer, from: number, size: number): number | null {
  for (let offset = from; offset < size; offset += window.length) {
    const feed = window.subarray(0, fill(fd, window, offset, size)).indexOf(LINE_FEED)
    if (feed >= 0) return offset + feed
  }
  return null
}

function readText(fd: number, start: number, end: number): string | null {
  if (end - start > MAX_LINE_BYTES) return null
  const bytes = Buffer.allocUnsafeSlow(end - start)
  const text = bytes.toString('utf8', 0, fill(fd, bytes, start, end))
  return hasTooManyValues(text) ? null : text
}
