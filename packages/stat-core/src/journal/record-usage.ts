import { tagPairs, tagsText } from '../model/tags.ts'
import { type ApiCall, distinctId } from '../sources/api/call.ts'
import { readReply } from '../sources/api/replies.ts'
import type { Reply } from '../sources/api/shapes.ts'
import { instantOf, timeOfReply } from '../time/instant.ts'
import { newEntryId } from './append.ts'
import { USAGE_TOPIC } from './home.ts'
import { appendInHome, attempt, type RecordOptions, type RecordResult } from './recording.ts'

/** What to file a reply's usage under. */
export interface RecordUsageOptions extends RecordOptions {
  /**
   * Labels to filter and group by: up to 16. A name has up to 64 of `A-Z a-z 0-9 _ - .`, and a value up to 256
   * characters. One without a value is left out.
   */
  tags?: Readonly<Record<string, string | number | boolean | null | undefined>> | undefined
  /** When the request was made. By default, the time that the reply gives, else now. */
  at?: Date | number | string | undefined
}

/** A line of the journal. It holds counts and labels, and nothing that was said. */
export interface UsageEntry {
  recordedAt: number
  folder: string
  /** As `tagsText` writes them. */
  tags: string | null
  calls: (Omit<ApiCall, 'isRough'> & { id: string; at: number })[]
}

/**
 * Adds a reply's usage to the journal in `INTERKIT_HOME`, where the next sync finds it, as the source `api`. It takes
 * what `priceUsage` takes, and counts each reply's id once. It is synchronous, and never throws or prints.
 *
 * @example
 * const reply = { id: 'msg_01', model: 'claude-opus-5', usage: { input_tokens: 1000, output_tokens: 200 } }
 * recordUsage(reply, { tags: { customer: 'acme' } }) // { ok: true }
 */
export function recordUsage<TReply extends Reply>(reply: TReply, options?: RecordUsageOptions): RecordResult {
  return attempt(() => toEntry(reply, options), append, options)
}

function append(entry: UsageEntry): void {
  appendInHome(USAGE_TOPIC, entry)
}

function toEntry(reply: Reply, options: RecordUsageOptions | undefined): UsageEntry {
  const recordedAt = Date.now()
  const given = options?.at === undefined ? undefined : instantOf(options.at, 'The "at" option')
  return {
    recordedAt,
    folder: workingFolder(),
    tags: tagsText(tagPairs(options?.tags, 'drop')),
    calls: readReply(reply).map(({ id, sessionId, at, complete, charges, requestedModel }) => ({
      id: id === null ? newEntryId() : distinctId(id, at),
      sessionId,
      at: given ?? timeOfReply(at, recordedAt),
      complete,
      charges,
      requestedModel,
    })),
  }
}

/** A deployment may have removed it under a running service, whose usage still counts. */
function workingFolder(): string {
  try {
    return process.cwd()
  } catch {
    return '/'
  }
}
