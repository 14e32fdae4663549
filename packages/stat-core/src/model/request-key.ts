import type { Tokens } from './tokens.ts'

const SEPARATOR = '\n'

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

/** The key that the same reply would have with its request id if it came without, and the other way round. */
export function twinKeyOf({ key, charges }: { key: string; charges: [Tokens, ...Tokens[]] }): string {
  return relayedMessageId(key) ?? relayedKey(key, charges[0])
}
