import { readLine, type Shortcut } from '../../model/source.ts'
import type { JsonObject } from '../../support/json.ts'
import { object, TEXT, TIME, VALUE } from '../../support/skim/shape.ts'
import { type Cell, Skimmer } from '../../support/skim/skimmer.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { endCall } from './calls.ts'
import { type Handler, handlerOf, type RolloutReader } from './reader.ts'

const USAGE = object({
  input_tokens: VALUE,
  cached_input_tokens: VALUE,
  cache_write_input_tokens: VALUE,
  output_tokens: VALUE,
  reasoning_output_tokens: VALUE,
  total_tokens: VALUE,
})
const INFO = object({ last_token_usage: USAGE, total_token_usage: USAGE })
const WINDOW = object({ used_percent: VALUE, window_minutes: VALUE, resets_at: VALUE })
const LIMITS = object({ limit_id: TEXT, primary: WINDOW, secondary: WINDOW })
const ITEM = object({ type: TEXT, status: TEXT })
const PART = object({ text: VALUE })
const PAYLOAD = object({
  type: TEXT,
  item: ITEM,
  turn_id: TEXT,
  model: TEXT,
  cwd: TEXT,
  info: INFO,
  rate_limits: LIMITS,
  response_id: TEXT,
  usage: USAGE,
  thread_token_usage: USAGE,
  call_id: TEXT,
  name: TEXT,
  arguments: VALUE,
  input: VALUE,
  output: PART,
})
const LINE = object({ timestamp: TIME, type: TEXT, payload: PAYLOAD })

/** How the output of a command that succeeded begins, still spelled as JSON. */
const SUCCESS =
  /^(?:Script completed|Exit code: 0|Chunk ID: \w+\\nWall time: [\d.]+ seconds\\nProcess exited with code 0)\\n/
const SUCCESS_BYTES = 96

const endQuietly: Handler = (rollout, { id, bytes }, at) => endCall(rollout, id as string, bytes as number, null, at)

/**
 * Passes over the lines that hold nothing, and gives the reader's handlers only the fields that they read of the common
 * ones. Any other line is parsed. The facts must be the same either way.
 */
export class RolloutShortcut implements Shortcut {
  readonly #skimmer = new Skimmer(LINE, readTimestamp)
  readonly input = this.#skimmer.input

  read(length: number, reader: RolloutReader): void {
    const skimmer = this.#skimmer
    skimmer.start(length)
    for (let line = skimmer.nextLine(); line !== 0; line = skimmer.nextLine()) {
      if (skimmer.isUnsure || !this.#readLine(skimmer.members(line), reader)) readLine(reader, skimmer.lineText())
    }
  }

  #readLine(line: Cell, reader: RolloutReader): boolean {
    const skimmer = this.#skimmer
    const payload = skimmer.members(line + LINE.at.payload)
    const item = skimmer.members(payload + PAYLOAD.at.item)
    const type = skimmer.label(line + LINE.at.type)
    const payloadType = skimmer.label(payload + PAYLOAD.at.type)
    const itemType = skimmer.label(item + ITEM.at.type)
    const handler = handlerOf(type, payloadType, itemType)
    if (payload === 0 || handler === undefined) return false
    if (handler === null) return true

    const kind = payloadType === 'item_completed' && type === 'event_msg' ? itemType : payloadType
    const at = skimmer.time(line + LINE.at.timestamp)
    const fields = this.#fieldsOf(type === 'event_msg' || type === 'response_item' ? kind : type, payload)
    if (fields === null || skimmer.isUnsure) return false
    reader.handle(fields.bytes === undefined ? handler : endQuietly, fields, at)
    return true
  }

  #fieldsOf(kind: string | null, payload: Cell): JsonObject | null {
    const skimmer = this.#skimmer
    const { at } = PAYLOAD
    switch (kind) {
      case 'token_count':
        return { info: this.#info(payload + at.info), rate_limits: this.#limits(payload + at.rate_limits) }
      case 'token_usage_record':
        return {
          turn_id: skimmer.label(payload + at.turn_id),
          response_id: skimmer.label(payload + at.response_id),
          model: skimmer.label(payload + at.model),
          usage: this.#usage(payload + at.usage),
          thread_token_usage: this.#usage(payload + at.thread_token_usage),
        }
      case 'turn_context':
        return {
          turn_id: skimmer.label(payload + at.turn_id),
          model: skimmer.label(payload + at.model),
          cwd: skimmer.label(payload + at.cwd),
        }
      case 'task_complete':
        return {}
      case 'CommandExecution':
        return skimmer.label(skimmer.members(payload + at.item) + ITEM.at.status) === 'failed' ? null : {}
      case 'function_call':
      case 'custom_tool_call':
        return {
          call_id: skimmer.label(payload + at.call_id),
          name: skimmer.label(payload + at.name),
          arguments: skimmer.scalar(payload + at.arguments),
          input: skimmer.scalar(payload + at.input),
        }
      case 'function_call_output':
      case 'custom_tool_call_output':
        return this.#success(payload)
      default:
        return null
    }
  }

  #success(payload: Cell): JsonObject | null {
    const skimmer = this.#skimmer
    const id = skimmer.label(payload + PAYLOAD.at.call_id)
    const output = payload + PAYLOAD.at.output
    const firstPart = skimmer.firstItem(output)
    const opening = firstPart === 0 ? output : skimmer.members(firstPart) + PART.at.text
    if (id === null || !SUCCESS.test(skimmer.spelling(opening, SUCCESS_BYTES))) return null
    let bytes = skimmer.byteLength(output)
    for (let part = firstPart; part !== 0; part = skimmer.nextItem(part))
      bytes += skimmer.byteLength(skimmer.members(part) + PART.at.text)
    return { id, bytes }
  }

  #info(cell: Cell): JsonObject | null {
    const info = this.#skimmer.members(cell)
    if (info === 0) return null
    return {
      last_token_usage: this.#usage(info + INFO.at.last_token_usage),
      total_token_usage: this.#usage(info + INFO.at.total_token_usage),
    }
  }

  #usage(cell: Cell): JsonObject | null {
    const skimmer = this.#skimmer
    const usage = skimmer.members(cell)
    if (usage === 0) return null
    return {
      input_tokens: skimmer.number(usage + USAGE.at.input_tokens),
      cached_input_tokens: skimmer.number(usage + USAGE.at.cached_input_tokens),
      cache_write_input_tokens: skimmer.number(usage + USAGE.at.cache_write_input_tokens),
      output_tokens: skimmer.number(usage + USAGE.at.output_tokens),
      reasoning_output_tokens: skimmer.number(usage + USAGE.at.reasoning_output_tokens),
      total_tokens: skimmer.number(usage + USAGE.at.total_tokens),
    }
  }

  #limits(cell: Cell): JsonObject | null {
    const limits = this.#skimmer.members(cell)
    if (limits === 0) return null
    return {
      limit_id: this.#skimmer.label(limits + LIMITS.at.limit_id),
      primary: this.#window(limits + LIMITS.at.primary),
      secondary: this.#window(limits + LIMITS.at.secondary),
    }
  }

  #window(cell: Cell): JsonObject {
    const skimmer = this.#skimmer
    const window = skimmer.members(cell)
    return {
      used_percent: skimmer.number(window + WINDOW.at.used_percent),
      window_minutes: skimmer.number(window + WINDOW.at.window_minutes),
      resets_at: skimmer.number(window + WINDOW.at.resets_at),
    }
  }
}
