// Bills made-up conversations as the API would, under given settings. It shares no code with the replay: it keeps a real
// list of messages, and a cache of their prefixes with times of expiry.

import { at, jsonl, prompt, reply, toolUse } from '../../../testing/lines.js'

const FIXED_PROMPT = 18_000
const SUMMARY = 8000

/** Each exchange is a pause in seconds, the tokens that it adds, and those of its reply. */
export function billed(
  conversations,
  { cache, compactAt = Number.POSITIVE_INFINITY, model = 'claude-opus-5', fixed = FIXED_PROMPT },
) {
  return conversations.map((exchanges, number) => {
    const sessionId = `s${number}`
    const expiries = new Map()
    const lines = []
    let now = number * 86_400
    let messages = [{ id: 'fixed', tokens: fixed }]
    const sizeOf = (some) => some.reduce((sum, { tokens }) => sum + tokens, 0)

    function request(output) {
      const hit = messages.findLastIndex(({ id }) => (expiries.get(id) ?? -1) >= now)
      const read = sizeOf(messages.slice(0, hit + 1))
      for (const { id } of messages) expiries.set(id, now + (cache === '1h' ? 3600 : 300))
      const id = `${number}-${lines.length}`
      const usage = { input: 3, output, read, [`write${cache}`]: sizeOf(messages) - read }
      lines.push(reply(id, { ...usage, model, sessionId, timestamp: at(now), content: [toolUse(id, 'Bash')] }))
    }

    for (const [index, [pause, added, output]] of exchanges.entries()) {
      now += pause
      if (index === 0 || pause > 60)
        lines.push(prompt('Go on', { sessionId, uuid: `${number}p${index}`, timestamp: at(now - 1) }))
      if (index > 0) messages.push({ id: `in${index}`, tokens: added })
      if (sizeOf(messages) > compactAt) {
        request(SUMMARY)
        const compactMetadata = { trigger: 'auto' }
        lines.push({
          type: 'system',
          subtype: 'compact_boundary',
          compactMetadata,
          sessionId,
          uuid: `${number}c${index}`,
          timestamp: at(++now),
        })
        messages = [messages[0], { id: `summary${index}`, tokens: SUMMARY }]
        now++
      }
      request(output)
      messages.push({ id: `out${index}`, tokens: output })
    }
    return { path: `app/${sessionId}.jsonl`, text: jsonl(...lines) }
  })
}
