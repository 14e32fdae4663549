// Claude Code installs no dependencies for this plugin, so the build bundles this file into dist/stop.cjs.

import { json } from 'node:stream/consumers'
import { recordUsage } from '@interkit/stat-core/journal'
import { recordObservation } from '@interkit/track-core'

const { REPLY_GRADER_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl = 'https://api.anthropic.com' } = process.env

async function onStop({ session_id: sessionId, last_assistant_message: reply }) {
  if (typeof reply !== 'string') return
  recordObservation({ metric: 'reply_characters', value: [...reply].length, sessionId })
  // Grading costs money, so it needs a key of its own.
  if (!apiKey) return

  const grade = await ask(`Does this report say how the work was checked? Answer YES or NO.\n\n${reply}`)
  recordUsage(grade, { tags: { plugin: 'reply-grader' } })
  recordObservation({ metric: 'reply_names_check', value: Number(/^yes/i.test(grade.content[0].text)), sessionId })
}

async function ask(content) {
  const response = await fetch(`${baseUrl}/v1/messages`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'anthropic-version': '2023-06-01', 'x-api-key': apiKey },
    body: JSON.stringify({ model: 'claude-haiku-4-5', max_tokens: 5, messages: [{ role: 'user', content }] }),
  })
  if (!response.ok) throw new Error(`The API answered ${response.status}.`)
  return response.json()
}

// A measurement that fails is no reason to disturb the session, so the exit code stays 0.
json(process.stdin)
  .then(onStop)
  .catch((error) => console.error(`reply-grader: ${error.message}`))
