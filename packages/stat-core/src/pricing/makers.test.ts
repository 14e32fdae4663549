import { expect, test } from 'vitest'
import { makerOf } from './makers.ts'

test.each([
  ['anthropic', 'claude-opus-9[1m] us-gov.anthropic.claude-opus-4-8 anthropic/claude-sonnet-4.5:thinking opus'],
  ['openai', 'gpt-5.5 openai/GPT-6.1-sol o3 o4-mini codex-auto-review openai.gpt-oss-120b-1:0'],
  ['google', 'gemini-2.5-pro models/gemini-4-argon'],
  ['zai', 'glm-4.6 GLM-5.3 openrouter/z-ai/glm-4.6'],
  ['deepseek', 'deepseek-v4-pro us.deepseek.r1-v1:0'],
  [null, 'unknown inhouse-marmot-7 arn:aws:bedrock:us-east-1:1:application-inference-profile/x1 olmo-3'],
])('%s made %s', (maker, names) => {
  for (const name of names.split(' ')) expect(makerOf(name), name).toBe(maker)
})
