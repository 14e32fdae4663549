import { asLabel, type JsonObject } from '../support/json.ts'
import type { Tokens } from '../tokens.ts'

const SEPARATOR = '\n'

/** What identifies the request of an `assistant` line, or `null` if the line stands alone. */
export function requestKeyOf(line: JsonObject, message: JsonObject, tokens: Tokens): string | null {
  const messageId = asLabel(message.id)
  const requestId = asLabel(line.requestId)
  if (messageId === null) return requestId ?? asLabel(line.uuid)
  return requestId === null ? relayedKey(messageId, tokens) : messageId
}

/** Some relays drop the request id and give every reply one message id, so the prompt's counts join the key. */
export function relayedKey(messageId: string, tokens: Tokens): string {
  const cacheWrites = tokens.cacheWrite5mTokens + tokens.cacheWrite1hTokens
  return [messageId, tokens.inputTokens, cacheWrites, tokens.cacheReadTokens].join(SEPARATOR)
}

/** The message id inside a relayed key, or `null` for any other key. */
export function relayedMessageId(key: string): string | null {
  const end = key.indexOf(SEPARATOR)
  return end < 0 ? null : key.slice(0, end)
}
