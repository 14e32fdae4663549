// The parts of an ordinary message, read from a skim. Anything out of the ordinary makes the skimmer unsure.

import type { Claim, RequestFact, ToolCallFact } from '../../../model/facts.ts'
import { CUT_PREFIX } from '../../../model/merge.ts'
import type { Charge } from '../../../model/tokens.ts'
import { asLabel } from '../../../support/json.ts'
import type { Cell, Skimmer } from '../../../support/skim/skimmer.ts'
import { SYNTHETIC_MODEL, shortLivedWrites } from '../charges.ts'
import { isFromPerson } from '../prompts.ts'
import { commandIn, SKILL_TOOL } from '../skills.ts'
import { shellProgram, TARGET_INPUTS, targetOf } from '../tool-blocks.ts'
import { toolKind } from '../vocabulary.ts'
import {
  BLOCK,
  CONTENT,
  DIAGNOSTICS,
  ENTRY,
  INPUT,
  ITERATION,
  LINE,
  MESSAGE,
  ORIGIN,
  OUTCOME,
  SERVER_TOOLS,
  SPLIT,
  USAGE,
} from './line-shape.ts'

const TARGET_PLACES = TARGET_INPUTS.map((name) => (INPUT.at as Record<string, number>)[name] ?? 0)

export interface SkimmedEntry {
  request: RequestFact | null
  calls: ToolCallFact[]
  /** The subagent that a result came from. */
  agentId: string | null
  agentType: string | null
}

/** `entry` is the line itself, or the subagent's line inside a `progress` line. */
export function skimEntry(
  skimmer: Skimmer,
  entry: Cell,
  line: Cell,
  owner: Claim,
  at: number,
  firstPosition: number,
): SkimmedEntry {
  const type = skimmer.label(entry + ENTRY.at.type)
  if (type !== 'assistant' && type !== 'user') skimmer.isUnsure = true
  const request = type === 'assistant' ? skimRequest(skimmer, entry, line, owner, at) : null

  const message = skimmer.members(entry + ENTRY.at.message)
  const calls: ToolCallFact[] = []
  let position = firstPosition
  for (let item = skimmer.firstItem(message + MESSAGE.at.content); item !== 0; item = skimmer.nextItem(item)) {
    const block = skimmer.members(item)
    const blockType = skimmer.label(block + BLOCK.at.type)
    if (blockType === 'tool_use') calls.push(skimToolUse(skimmer, block, owner, at, position++))
    else if (blockType === 'tool_result') calls.push(skimToolResult(skimmer, block, owner.evidence, at))
  }

  const outcome = skimmer.members(entry + ENTRY.at.toolUseResult)
  return {
    request,
    calls,
    agentId: skimmer.label(outcome + OUTCOME.at.agentId),
    agentType: skimmer.label(outcome + OUTCOME.at.agentType),
  }
}

/** For a `user` line that holds no tool's result. */
export function skimsAsPrompt(skimmer: Skimmer, line: Cell): boolean {
  if (skimmer.isTrue(line + LINE.at.isMeta) || skimmer.isTrue(line + LINE.at.isCompactSummary)) return false
  const marks = {
    promptSource: skimmer.scalar(line + LINE.at.promptSource),
    origin: { kind: skimmer.scalar(skimmer.members(line + LINE.at.origin) + ORIGIN.at.kind) },
  }
  const content = skimmer.members(line + LINE.at.message) + MESSAGE.at.content
  const blocks = []
  for (let item = skimmer.firstItem(content); item !== 0; item = skimmer.nextItem(item)) {
    blocks.push({ text: skimmer.scalar(skimmer.members(item) + BLOCK.at.text) })
  }
  const said = blocks.length > 0 ? blocks : skimmer.scalar(content)
  if (commandIn(said) !== null) skimmer.isUnsure = true
  return isFromPerson(marks, said)
}

function skimRequest(skimmer: Skimmer, entry: Cell, line: Cell, owner: Claim, at: number): RequestFact {
  const message = skimmer.members(entry + ENTRY.at.message)
  const key = skimmer.label(message + MESSAGE.at.id)
  if (key === null || !skimmer.hasText(entry + ENTRY.at.requestId)) skimmer.isUnsure = true
  if (key?.startsWith(CUT_PREFIX) || skimmer.isTrue(entry + ENTRY.at.isUnmetered)) skimmer.isUnsure = true
  if (skimmer.has(message + MESSAGE.at.pausedResponses)) skimmer.isUnsure = true
  if (skimmer.has(skimmer.members(message + MESSAGE.at.diagnostics) + DIAGNOSTICS.at.cache_miss_reason))
    skimmer.isUnsure = true
  const charge = skimCharge(skimmer, message)
  const requestedModel = skimmer.label(entry + ENTRY.at.requestedModel)
  return {
    key: key ?? '',
    kind: 'turn',
    owner,
    at,
    startedAt: at,
    complete: skimmer.hasText(message + MESSAGE.at.stop_reason),
    charges: [charge],
    requestedModel: requestedModel === charge.model ? null : requestedModel,
    branch: skimmer.label(line + LINE.at.gitBranch),
    skill: skimmer.label(entry + ENTRY.at.attributionSkill),
  }
}

function skimCharge(skimmer: Skimmer, message: Cell): Charge {
  const usage = skimmer.members(message + MESSAGE.at.usage)
  const split = skimmer.members(usage + USAGE.at.cache_creation)
  const model = skimmer.label(message + MESSAGE.at.model)
  const inputTokens = skimmer.count(usage + USAGE.at.input_tokens)
  const outputTokens = skimmer.count(usage + USAGE.at.output_tokens)
  const cacheWrite1hTokens = skimmer.count(split + SPLIT.at.ephemeral_1h_input_tokens)
  const serverTools = skimmer.members(usage + USAGE.at.server_tool_use)

  if (model === null || model === SYNTHETIC_MODEL || inputTokens + outputTokens === 0) skimmer.isUnsure = true
  if (skimmer.count(serverTools + SERVER_TOOLS.at.web_search_requests) > 0) skimmer.isUnsure = true
  for (let item = skimmer.firstItem(usage + USAGE.at.iterations); item !== 0; item = skimmer.nextItem(item)) {
    if (skimmer.label(skimmer.members(item) + ITERATION.at.type) !== 'message') skimmer.isUnsure = true
  }

  return {
    model: model ?? '',
    inputTokens,
    outputTokens,
    cacheWrite5mTokens: shortLivedWrites(
      skimmer.count(usage + USAGE.at.cache_creation_input_tokens),
      skimmer.count(split + SPLIT.at.ephemeral_5m_input_tokens),
      cacheWrite1hTokens,
    ),
    cacheWrite1hTokens,
    cacheReadTokens: skimmer.count(usage + USAGE.at.cache_read_input_tokens),
    webSearches: 0,
    fast: skimmer.label(usage + USAGE.at.speed) === 'fast',
    usResidency: skimmer.label(usage + USAGE.at.inference_geo) === 'us',
    batch: skimmer.label(usage + USAGE.at.service_tier) === 'batch',
  }
}

function skimToolUse(skimmer: Skimmer, block: Cell, owner: Claim, at: number, position: number): ToolCallFact {
  const id = skimmer.label(block + BLOCK.at.id)
  const name = skimmer.label(block + BLOCK.at.name)
  const input = skimmer.members(block + BLOCK.at.input)
  if (id === null || name === null || name === SKILL_TOOL || toolKind(name) === 'dispatch') skimmer.isUnsure = true

  const path =
    skimmer.scalar(input + INPUT.at.file_path) ??
    skimmer.scalar(input + INPUT.at.notebook_path) ??
    skimmer.scalar(input + INPUT.at.path)
  const command = skimmer.scalar(input + (TARGET_PLACES[0] as number))
  const target = targetOf((index) => (index === 0 ? command : skimmer.scalar(input + (TARGET_PLACES[index] as number))))
  return {
    id: id ?? '',
    use: {
      owner,
      name: name ?? '',
      at,
      position,
      filePath: asLabel(path),
      target,
      agentType: null,
      description: shellProgram(name, command),
    },
    result: null,
  }
}

function skimToolResult(skimmer: Skimmer, block: Cell, evidence: number, at: number): ToolCallFact {
  const id = skimmer.label(block + BLOCK.at.tool_use_id)
  if (id === null || skimmer.isTrue(block + BLOCK.at.is_error)) skimmer.isUnsure = true

  let bytes = skimmer.byteLength(block + BLOCK.at.content)
  for (let item = skimmer.firstItem(block + BLOCK.at.content); item !== 0; item = skimmer.nextItem(item)) {
    bytes += skimmer.byteLength(skimmer.members(item) + CONTENT.at.text)
  }
  return { id: id ?? '', use: null, result: { evidence, at, isError: false, bytes, errorText: null, errorCode: null } }
}
