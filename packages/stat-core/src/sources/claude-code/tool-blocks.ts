import type { Claim, ToolResult, ToolUse } from '../../model/facts.ts'
import { programOf } from '../../model/program.ts'
import { sumOf } from '../../support/collections.ts'
import { digest } from '../../support/digest.ts'
import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { utf8Length } from '../../support/text.ts'
import { targetOfName } from './teammates.ts'
import { toolKind } from './vocabulary.ts'

/** The inputs that say what a call was aimed at, apart from its file. */
export const TARGET_INPUTS = ['command', 'pattern', 'glob', 'url', 'query', 'skill', 'offset', 'limit', 'pages']

/** `inputAt` gives the value of each of `TARGET_INPUTS`. */
export function targetOf(inputAt: (index: number) => unknown): number | null {
  let target: number | null = null
  for (let index = 0; index < TARGET_INPUTS.length; index++) {
    const value = inputAt(index)
    if (typeof value === 'string' || typeof value === 'number') target = digest(String(value), (target ?? 0) + index)
  }
  return target
}

export function readToolUse(block: JsonObject, place: { owner: Claim; at: number; position: number }): ToolUse {
  const input = asObject(block.input)
  const dispatches = toolKind(block.name) === 'dispatch'
  const agentName = dispatches ? asLabel(input.name) : null
  return {
    owner: place.owner,
    name: asLabel(block.name) ?? 'unknown',
    at: place.at,
    position: place.position,
    filePath: asLabel(input.file_path ?? input.notebook_path ?? input.path),
    target: agentName === null ? targetOf((index) => input[TARGET_INPUTS[index] ?? '']) : targetOfName(agentName),
    agentType: dispatches ? (asLabel(input.subagent_type) ?? 'general-purpose') : null,
    description: dispatches ? asLabel(input.description) : shellProgram(block.name, input.command),
  }
}

export function shellProgram(tool: unknown, command: unknown): string | null {
  return toolKind(tool) === 'shell' ? programOf(command) : null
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

function byteLength(text: unknown): number {
  return typeof text === 'string' ? utf8Length(text) : 0
}

export function errorTextOf(text: unknown): string | null {
  return typeof text === 'string' ? asLabel(text.replace(/<\/?tool_use_error>/g, '').trim()) : null
}

function errorCodeOf(line: JsonObject): string | null {
  const denial = asLabel(line.toolDenialKind)
  if (denial !== null) return `denied:${denial}`
  if (line.toolInputInvalid === true) return 'input_invalid'
  return asLabel(asObject(line.toolResultFileRefusal).reason) ?? asLabel(line.toolCallEnded)
}
