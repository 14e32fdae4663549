// interstat stored the start of each call's input and error. An imported event keeps what the ledger's own calls do.

import { keptError, keptPath, shownOf } from '../model/kept-text.ts'
import { errorTextOf } from '../sources/claude-code/tool-blocks.ts'
import { vocabulary } from '../sources/claude-code/vocabulary.ts'
import { asLabel, asObject, parseJson } from '../support/json.ts'
import type { StoredToolEvent } from './tables.ts'

/** The input was cut, so it may not parse. */
const PATH_INPUT = /^\{\s*"(?:file_path|notebook_path|path)":\s*("(?:[^"\\]|\\.)*")/

export function keptEvent(event: StoredToolEvent): StoredToolEvent {
  const path = asLabel(parseJson(PATH_INPUT.exec(event.toolInputSummary ?? '')?.[1] ?? 'null'))
  return {
    ...event,
    toolInputSummary: inputSummaryOf(keptPath(path, vocabulary.toolKind(event.toolName))),
    errorMessage: shownOf(keptError({ text: errorTextOf(event.errorMessage), code: null }, vocabulary).text),
    failureSignals: event.failureSignals && keptSignals(event.failureSignals),
  }
}

export function inputSummaryOf(kept: string | null): string | null {
  const path = shownOf(kept)
  return path && JSON.stringify({ file_path: path })
}

/** Signals are names and counts, but for one that quotes the error. */
function keptSignals(json: string): string | null {
  const signals = parseJson(json)
  if (typeof signals !== 'object') return null
  if (!json.includes('"error"')) return json
  const unquoted = (signal: unknown) => ({ ...asObject(signal), error: undefined })
  return JSON.stringify(Array.isArray(signals) ? signals.map(unquoted) : unquoted(signals))
}
