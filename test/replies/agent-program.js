// A service on the Agent SDK. It takes two turns in one session, records each result and prints it.

import { query } from '@anthropic-ai/claude-agent-sdk'
import { recordUsage } from '@interkit/stat-core/journal'
import { startMockApis } from './mock-apis.js'

const mock = await startMockApis()
const options = {
  pathToClaudeCodeExecutable: process.argv[2],
  model: 'claude-opus-5',
  env: { ...process.env, ANTHROPIC_BASE_URL: mock.url, ANTHROPIC_API_KEY: 'none' },
}
const results = []
for (const prompt of ['Hello', 'Again']) {
  for await (const message of query({ prompt, options: { ...options, resume: results[0]?.session_id } })) {
    if (message.type !== 'result') continue
    results.push(message)
    recordUsage(message, { tags: { customer: 'acme' }, onError: console.error })
  }
}
console.log(JSON.stringify({ results, requests: mock.requests.length }))
mock.close()
