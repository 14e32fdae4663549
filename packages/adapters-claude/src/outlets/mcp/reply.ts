import type { CallToolResult } from '@modelcontextprotocol/server'

/** Some 3,000 tokens. */
const MAX_REPLY_CHARACTERS = 12_000

/** The result, with its longest lists cut until it fits. `omitted` then says how many items each lost. */
export function boundedReply(result: object, remedy: string): CallToolResult {
  const document = JSON.parse(JSON.stringify(result))
  const omitted: Record<string, number> = {}
  const whole = () => (Object.keys(omitted).length === 0 ? document : { ...document, omitted, note: remedy })
  for (let text = JSON.stringify(document); ; text = JSON.stringify(whole())) {
    if (text.length <= MAX_REPLY_CHARACTERS) return { content: [{ type: 'text', text }], structuredContent: whole() }
    const [longest] = listsIn(document, '').sort((a, b) => b.size - a.size)
    if (longest === undefined || longest.size < (text.length - MAX_REPLY_CHARACTERS) / 20)
      return failure(`The reply is too large. ${remedy}`)
    const { path, list, size } = longest
    const share = Math.max(0.5, 1 - (text.length - MAX_REPLY_CHARACTERS) / size)
    omitted[path] = (omitted[path] ?? 0) + list.splice(Math.min(list.length - 1, Math.ceil(list.length * share))).length
  }
}

export function failure(message: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text: message.slice(0, 2000) }] }
}

/** The outermost lists that can lose an item. */
function listsIn(value: unknown, path: string): { path: string; list: unknown[]; size: number }[] {
  if (Array.isArray(value) && value.length > 1) return [{ path, list: value, size: JSON.stringify(value).length }]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, member]) => listsIn(member, path ? `${path}.${key}` : key))
}
