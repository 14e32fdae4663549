// Which agent wrote a text that may have lost its name, as an upload or a pipe does.

import type { Source, TranscriptFile } from '../model/source.ts'
import { ORIGINAL_SOURCE } from '../model/source-names.ts'
import { SOURCES, sourceOfFile } from '../sources/index.ts'
import { InterkitError } from '../support/error.ts'
import { hasTooManyValues, isObject, parseJson } from '../support/json.ts'

/** A text that a source can read. */
export interface Recognized extends TranscriptFile {
  source: Source
  lines(): string[]
}

/** A CI log may have this many other lines before the agent's first. */
const LINES_TRIED = 1000

/** Where Claude Code saves a tool's output, which may quote any transcript. */
const SAVED_OUTPUT = /(?:^|[\\/])tool-results[\\/]/

export function recognize({ path, text }: TranscriptFile): Recognized | null {
  const [fileName = '', folderName = ''] = path.split(/[\\/]/).reverse()
  const named = sourceOfFile(folderName, fileName, path.slice(0, -fileName.length - 1))
  if (named === undefined && (typeof text !== 'string' || SAVED_OUTPUT.test(path))) return null
  if (typeof text !== 'string') {
    throw new InterkitError('INVALID_INPUT', `The "text" of ${path} must be a string. Read the file as UTF-8.`)
  }
  const document = linesOfDocument(text)
  // Claude Code takes any `.jsonl`, so that name proves nothing.
  const isProven = named !== undefined && named.name !== ORIGINAL_SOURCE
  const source = isProven ? named : (sourceOfLines(document ?? text.split('\n', LINES_TRIED)) ?? named)
  return source === undefined ? null : { path, text, source, lines: () => document ?? text.split('\n') }
}

/** For a list of messages, as `--output-format json --verbose` prints, or one object over many lines. */
function linesOfDocument(text: string): string[] | null {
  if (!/^\s*(?:\[|\{[ \t\r]*\n)/.test(text) || hasTooManyValues(text)) return null
  const value = parseJson(text)
  return value === undefined ? null : [value].flat().map((line) => JSON.stringify(line))
}

function sourceOfLines(lines: readonly string[]): Source | undefined {
  for (const text of lines) {
    const line = hasTooManyValues(text) ? null : parseJson(text)
    const source = isObject(line) ? SOURCES.find(({ recognizes }) => recognizes?.(line)) : undefined
    if (source !== undefined) return source
  }
  return undefined
}
