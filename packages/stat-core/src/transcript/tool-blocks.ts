import { sumOf } from '../support/collections.ts'
import { digest } from '../support/digest.ts'
import { asArray, asLabel, asObject, type JsonObject } from '../support/json.ts'
import { excerpt } from '../support/redact.ts'
import type { Claim, ToolResult, ToolUse } from './facts.ts'

export const MAX_DESCRIPTION_LENGTH = 120
const MAX_ERROR_LENGTH = 200
const MAX_PATH_LENGTH = 400

/** The inputs that say what a call was aimed at, apart from its file. */
export const TARGET_INPUTS = ['command', 'pattern', 'glob', 'url', 'query', 'skill', 'offset', 'limit', 'pages']

/** Stands in for a text that was measured and not decoded. */
export class MeasuredText {
  readonly bytes: number

  constructor(bytes: number) {
    this.bytes = bytes
  }
}

export function isDispatch(block: JsonObject): boolean {
  return block.name === 'Task' || block.name === 'Agent'
}

export function readToolUse(
  block: JsonObject,
  place: { owner: Claim; at: number; position: number; requestKey: string | null },
): ToolUse {
  const input = asObject(block.input)
  const dispatches = isDispatch(block)
  return {
    owner: place.owner,
    name: asLabel(block.name) ?? 'unknown',
    at: place.at,
    position: place.position,
    requestKey: place.requestKey,
    filePath: excerpt(input.file_path ?? input.notebook_path ?? input.path, MAX_PATH_LENGTH),
    target: targetOf(input),
    agentType: dispatches ? (asLabel(input.subagent_type) ?? 'general-purpose') : null,
    description: dispatches ? excerpt(input.description, MAX_DESCRIPTION_LENGTH) : null,
  }
}

export function readToolResult(block: JsonObject, line: JsonObject, evidence: number, at: number): ToolResult {
  const isError = block.is_error === true
  const texts = textsOf(block.content)
  return {
    evidence,
    at,
    isError,
    bytes: sumOf(texts, byteLength),
    errorText: isError ? errorTextOf(texts[0]) : null,
    errorCode: isError ? errorCodeOf(line) : null,
  }
}

/** A message's or a result's content, which is one text or a list of blocks. */
export function textsOf(content: unknown): unknown[] {
  return Array.isArray(content) ? asArray(content).map((block) => asObject(block).text) : [content]
}

function targetOf(input: JsonObject): number | null {
  let target = ''
  for (const name of TARGET_INPUTS) {
    const value = input[name]
    if (typeof value === 'string' || typeof value === 'number') target += `${name}=${value}\n`
  }
  return target === '' ? null : digest(target)
}

function byteLength(text: unknown): number {
  if (text instanceof MeasuredText) return text.bytes
  return typeof text === 'string' ? new TextEncoder().encode(text).length : 0
}

function errorTextOf(text: unknown): string | null {
  return typeof text === 'string' ? excerpt(text.replace(/<\/?tool_use_error>/g, '').trim(), MAX_ERROR_LENGTH) : null
}

function errorCodeOf(line: JsonObject): string | null {
  const denial = asLabel(line.toolDenialKind)
  if (denial !== null) return `denied:${denial}`
  if (line.toolInputInvalid === true) return 'input_invalid'
  return asLabel(asObject(line.toolResultFileRefusal).reason) ?? asLabel(line.toolCallEnded)
}
