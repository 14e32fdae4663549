// Tool calls and their results. An output has no flag for failure, and each generation of the client words it otherwise.

import { blankRun, type ToolResult, type ToolUse } from '../../model/facts.ts'
import { sumOf } from '../../support/collections.ts'
import { digest } from '../../support/digest.ts'
import { asArray, asLabel, asObject, type JsonObject } from '../../support/json.ts'
import { utf8Length } from '../../support/text.ts'
import { aimOf, argumentsOf, commandOf, SCRIPT_TOOL } from './call-input.ts'
import type { Rollout } from './rollout.ts'
import { type OpenCall, remember } from './state.ts'
import { isYoungerThan } from './thread.ts'
import { vocabulary } from './vocabulary.ts'

/** A command's own output comes after this, and may say anything. */
const END_OF_HEADER = '\nOutput:\n'
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)$/m
const SCRIPT_ERROR = 'Script error:\n'

export function readCall(rollout: Rollout, call: JsonObject, at: number): void {
  const { state } = rollout
  const id = asLabel(call.call_id)
  if (id === null) return
  const tool = asLabel(call.name) ?? 'unknown'
  const input = call.arguments ?? call.input
  const use = useOf(rollout, aimOf(tool, typeof input === 'string' ? input : '', state.cwd), at)
  remember(state.openCalls, { id, tool, isScript: tool === SCRIPT_TOOL, target: use.target, exitCode: null })
  rollout.facts.addToolCall({ id, use, result: null }, vocabulary)
}

/** The service runs it within the request, and bills a search but not the opening of a page. */
export function readWebSearch(rollout: Rollout, call: JsonObject, at: number): void {
  const action = asObject(call.action)
  if ((action.type ?? 'search') === 'search') rollout.state.webSearches++
  const target = digest(JSON.stringify([action.query, action.url, action.pattern].map(asLabel)))
  const aim = { name: 'web_search', filePath: null, target, agentType: null, description: null }
  const id = asLabel(call.id) ?? `search:${rollout.state.totals.at(-1) ?? rollout.thread.id}:${target}`
  const result = resultOf(rollout, 0, call.status === 'failed' ? 'failed' : null, at)
  rollout.facts.addToolCall({ id, use: useOf(rollout, aim, at), result }, vocabulary)
}

/** A script's output says that it completed, even if its command failed. Nothing but the command links the two. */
export function readExecution({ state }: Rollout, { id, command, exit_code, status }: JsonObject): void {
  if (status !== 'failed') return
  const target = digest(commandOf(command) ?? '')
  const scripts = state.openCalls.filter(({ isScript }) => isScript)
  const call =
    state.openCalls.find((open) => open.id === id) ?? scripts.find((open) => open.target === target) ?? scripts[0]
  if (call !== undefined) call.exitCode = (Number.isSafeInteger(exit_code) && (exit_code as number)) || 1
}

export function readOutput(rollout: Rollout, { call_id, output }: JsonObject, at: number): void {
  const id = asLabel(call_id)
  if (id === null) return
  const parts = Array.isArray(output) ? asArray(output).map((part) => asObject(part).text) : [output]
  const texts = parts.filter((text) => typeof text === 'string')
  const call = endCall(rollout, id, sumOf(texts, utf8Length), errorIn(texts), at)
  if (call?.tool === 'spawn_agent') linkSubagent(rollout, id, asLabel(argumentsOf(texts[0] ?? '').agent_id), at)
}

export function endCall(
  rollout: Rollout,
  id: string,
  bytes: number,
  error: string | null,
  at: number,
): OpenCall | undefined {
  const { openCalls } = rollout.state
  const index = openCalls.findIndex((open) => open.id === id)
  const [call] = index < 0 ? [] : openCalls.splice(index, 1)
  const errorText = error ?? (call?.exitCode ? `Exit code ${call.exitCode}` : null)
  rollout.facts.addToolCall({ id, use: null, result: resultOf(rollout, bytes, errorText, at) }, vocabulary)
  return call
}

export function linkSubagent(
  { thread, facts }: Rollout,
  dispatchId: string | null,
  id: string | null,
  at: number,
): void {
  if (dispatchId === null || id === null || !isYoungerThan(thread, id)) return
  facts.runs.add({ ...blankRun({ ...thread.owner, agentId: id }), dispatchId, dispatchSeenAt: at })
}

function errorIn([first = '', ...rest]: string[]): string | null {
  if (first.startsWith('Script failed')) {
    const cause = rest.findLast((text) => text.startsWith(SCRIPT_ERROR))?.slice(SCRIPT_ERROR.length) ?? ''
    return vocabulary.errorPhrase?.(cause) === undefined ? `Script failed\n${cause}` : cause
  }
  if (first.startsWith('{"output":')) {
    const { output, metadata } = argumentsOf(first)
    return failedCommand(asObject(metadata).exit_code, typeof output === 'string' ? output : '')
  }
  if (/^(?:Chunk ID|Command|Exit code|Wall time): /.test(first) && first.includes(END_OF_HEADER)) {
    const end = first.indexOf(END_OF_HEADER)
    return failedCommand(Number(EXIT_CODE.exec(first.slice(0, end))?.[1] ?? 0), first.slice(end + END_OF_HEADER.length))
  }
  const text = first.replace(/^Wall time: .*\n/, '')
  return vocabulary.errorPhrase?.(text) === undefined ? null : text
}

function failedCommand(exitCode: unknown, output: string): string | null {
  if (typeof exitCode !== 'number' || exitCode === 0) return null
  return output.startsWith('command timed out') ? output : `Exit code ${exitCode}\n${output}`
}

function useOf({ state, thread }: Rollout, aim: ReturnType<typeof aimOf>, at: number): ToolUse {
  state.repliedAt ??= at
  state.turn.hasWork = true
  const { name, filePath, target, agentType, description } = aim
  return { owner: thread.owner, name, at, position: state.calls++, filePath, target, agentType, description }
}

function resultOf({ thread }: Rollout, bytes: number, error: string | null, at: number): ToolResult {
  const { evidence } = thread.owner
  return { evidence, at, isError: error !== null, bytes, errorText: asLabel(error), errorCode: null }
}
