import { appendFileSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { priceUsage } from '../packages/stat-core/dist/index.js'
import { recordUsage } from '../packages/stat-core/dist/journal.js'
import { describeRatios, median } from './measure.js'

const peer = createRequire(new URL('../packages/stat-core/', import.meta.url))('@pydantic/genai-prices')

const ROUNDS = 9
const CALLS = 10_000

const MESSAGE = {
  id: 'msg_01XFDUDYJgAACzvnptvVoYEL',
  type: 'message',
  model: 'claude-opus-5',
  stop_reason: 'end_turn',
  usage: { input_tokens: 1000, cache_read_input_tokens: 20_000, cache_creation_input_tokens: 3000, output_tokens: 500 },
}
const COMPLETION = {
  model: 'gpt-5.5',
  usage: { prompt_tokens: 21_000, prompt_tokens_details: { cached_tokens: 20_000 }, completion_tokens: 500 },
}
const GEMINI = {
  modelVersion: 'gemini-2.5-pro',
  usageMetadata: { promptTokenCount: 21_000, cachedContentTokenCount: 20_000, candidatesTokenCount: 500 },
}

const scratch = mkdtempSync(join(tmpdir(), 'interkit-bench-'))
try {
  pricing(MESSAGE, 'anthropic')
  pricing(COMPLETION, 'openai', 'chat')
  pricing(GEMINI, 'google')
  recording()
} finally {
  rmSync(scratch, { recursive: true, force: true })
}

/** The peer is told the provider, which it looks up once. */
function pricing(reply, providerId, flavor) {
  const provider = peer.findProvider({ providerId })
  const ours = () => priceUsage(reply).costUsd
  function theirs() {
    const { model, usage } = peer.extractUsage(provider, reply, flavor)
    return peer.calcPrice(usage, model, { provider }).total_price
  }
  if (!(Math.abs(ours() - theirs()) < 1e-9)) throw new Error(`The prices differ: ${ours()} and ${theirs()}.`)
  console.log(`priceUsage(), ${providerId}: ${compared(ours, theirs)} × genai-prices`)
}

function recording() {
  process.env.INTERKIT_HOME = scratch
  function record() {
    const result = recordUsage(MESSAGE, { tags: { customer: 'acme', feature: 'summary' } })
    if (!result.ok) throw new Error(result.message)
  }
  record()
  const [file, line] = [join(scratch, 'bare.jsonl'), readFileSync(join(scratch, 'journal/usage.jsonl'), 'utf8')]
  console.log(`recordUsage(): ${compared(record, () => appendFileSync(file, line))} × a bare appendFileSync`)
}

function compared(ours, baseline) {
  const rounds = Array.from({ length: ROUNDS }, () => [microseconds(ours), microseconds(baseline)])
  const each = median(rounds.map(([own]) => own)).toFixed(1)
  return `${each} µs, ${describeRatios(rounds.map(([own, other]) => own / other))}`
}

/** Of the processor, for one call, so that a busy machine matters less. */
function microseconds(call) {
  const before = process.cpuUsage()
  for (let index = 0; index < CALLS; index++) call()
  const { user, system } = process.cpuUsage(before)
  return (user + system) / CALLS
}
