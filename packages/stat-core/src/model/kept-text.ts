// All that is kept of anyone's words. Facts pass these rules as they are gathered. Stored ones pass them again on their
// way out, since format 1 kept more, so applying a rule twice changes nothing.

import { digest } from '../support/digest.ts'
import { excerpt } from '../support/redact.ts'
import type { RunFact, ToolCallFact, ToolResult, ToolUse } from './facts.ts'
import {
  classifyFailure,
  codeOfClass,
  type FailureClass,
  type ToolError,
  type ToolKind,
  type ToolVocabulary,
} from './tools.ts'

const MAX_DESCRIPTION_LENGTH = 120
const MAX_PATH_LENGTH = 400
const COMPARED_ERROR_LENGTH = 200

/** Enough to tell an error from the one before it, and too few to confirm a guess at what it said. */
const ERROR_NUMBERS = 2 ** 16

const MARK = '\u001f'
const STAND_IN = new RegExp(String.raw`^([^${MARK}]*)${MARK}(\d{1,16})$`)

/** In place of a text: a number that equal texts share, after the words that may be shown for it. */
export function standIn(number: number, shown: string | null = null): string {
  return (shown ?? '') + MARK + number
}

export function isStandIn(kept: string | null): boolean {
  return kept?.includes(MARK) === true && STAND_IN.test(kept)
}

/** What a report may show of a kept path or error. */
export function shownOf(kept: string | null): string | null {
  return kept?.split(MARK, 1)[0] || null
}

/** Nearly every call has nothing to lose, and is given back as it is: copying them all would show in a sync. */
export function keptCall(call: ToolCallFact, vocabulary: ToolVocabulary): ToolCallFact {
  const use = call.use && keptUse(call.use, vocabulary)
  const result = call.result && keptResult(call.result, vocabulary)
  return use === call.use && result === call.result ? call : { id: call.id, use, result }
}

function keptUse(use: ToolUse, vocabulary: ToolVocabulary): ToolUse {
  const filePath = use.filePath && keptPath(use.filePath, vocabulary.toolKind(use.name))
  const description = use.description && keptDescription(use.description)
  return filePath === use.filePath && description === use.description ? use : { ...use, filePath, description }
}

function keptResult(result: ToolResult, vocabulary: ToolVocabulary): ToolResult {
  if (result.errorText === null && result.errorCode === null) return result
  const error = result.isError ? keptError({ text: result.errorText, code: result.errorCode }, vocabulary) : null
  return { ...result, errorText: error?.text ?? null, errorCode: error?.code ?? null }
}

export function keptRun(run: RunFact): RunFact {
  return run.metaDescription === null ? run : { ...run, metaDescription: keptDescription(run.metaDescription) }
}

const CODE = /^[\w:.-]{1,64}$/

/** An error quotes commands, files and output, so only its class is kept, with the agent's fixed phrase for it. */
export function keptError(error: ToolError, vocabulary: ToolVocabulary): ToolError {
  const code = error.code !== null && CODE.test(error.code) ? error.code : null
  const text = error.text ? errorStandIn(error.text, vocabulary) : null
  const failureClass = vocabulary.failureClass(isStandIn(error.text) ? { ...error, text: shownOf(error.text) } : error)
  const isLost = failureClass !== undefined && failureClass !== vocabulary.failureClass({ text: shownOf(text), code })
  return { text, code: isLost ? codeOfClass(failureClass) : code }
}

export function classOfKept(vocabulary: ToolVocabulary, tool: string, { text, code }: ToolError): FailureClass {
  return classifyFailure(vocabulary, tool, { text: isStandIn(text) ? shownOf(text) : text, code })
}

function errorStandIn(text: string, vocabulary: ToolVocabulary): string {
  const [, words = text, number] = STAND_IN.exec(text) ?? []
  return standIn(
    number === undefined ? digest(excerpt(text, COMPARED_ERROR_LENGTH) ?? '') % ERROR_NUMBERS : Number(number),
    vocabulary.errorPhrase?.(words),
  )
}

const FILE_TOOLS: readonly ToolKind[] = ['read', 'search', 'list', 'look', 'edit']
const NOT_A_PATH = /:\/\/|\?.*=|\p{Cc}/u
const FILE_NAME = /^[^\s=?&@]+\.[a-z]\w{0,7}$/i

/** Another tool's `path` may be a web hook's or a query, so it is kept only if it names a file. */
export function keptPath(path: string | null, kind: ToolKind): string | null {
  const text = excerpt(path, MAX_PATH_LENGTH)
  if (text === null || (FILE_TOOLS.includes(kind) ? !NOT_A_PATH.test(text) : isFileName(text))) return text
  return text.startsWith(MARK) && isStandIn(text) ? text : standIn(digest(text))
}

function isFileName(text: string): boolean {
  return FILE_NAME.test(text) && !NOT_A_PATH.test(text)
}

const NOT_PROSE = new RegExp(
  [
    // A flag, a quotation, and a word with any sign that prose does without, as in `a=b`, `a:b` or `host.com/path`.
    String.raw`(?<=^|\s)(?:-+[^\s-]|['‘]|\S*?(?:[^\s\p{L}\p{M}\p{N}.,;:!?()/#%+&'’_…–—、。，：（）-]|:[^\s\d]|\.[a-z]+/))`,
    // A value after a colon, as in a header.
    String.raw`(?<=:\s)\S*[\d_]\S{4}`,
    String.raw`(?<=\n)\S`,
  ].join('|'),
  'u',
)

/** A task's description, as far as it is plain words. */
export function keptDescription(description: string | null): string | null {
  const text = excerpt(description, MAX_DESCRIPTION_LENGTH)
  const end = text?.search(NOT_PROSE) ?? -1
  return text === null || end < 0 ? text : `${text.slice(0, end).trimEnd()} …`.trimStart()
}
