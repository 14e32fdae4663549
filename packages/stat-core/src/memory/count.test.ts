import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { at, echo, jsonl, prompt, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { transcriptTree } from '../../test/arbitraries.ts'
import { count } from '../../test/ledgers.ts'

const totalsOf = (...lines) => count({ 's1.jsonl': jsonl(...lines) }).totals
const agentsOf = (tree) => count(tree).requests.map(({ agent }) => agent)
const withoutMessageId = (line) => ({ ...line, message: { ...line.message, id: undefined } })

describe('identity', () => {
  test('falls back to the request id, then the line id, then the line itself', () => {
    const byRequest = withoutMessageId(reply('a', { output: 1 }))
    const byLine = withoutMessageId(reply('b', { output: 10, requestId: undefined }))
    const alone = withoutMessageId(reply('c', { output: 100, requestId: undefined, uuid: undefined }))
    expect(totalsOf(byRequest, { ...byRequest, uuid: 'other' }, byLine, byLine, alone, alone)).toMatchObject({
      requests: 4,
      outputTokens: 211,
    })
  })

  test('keeps the highest output, then the most tokens, then the later sighting', () => {
    const sightings = [
      reply('a', { input: 99, output: 1, timestamp: at(9) }),
      reply('a', { input: 2, output: 7, timestamp: at(3) }),
      reply('a', { input: 2, output: 7, timestamp: at(2) }),
      reply('a', { input: 1, output: 7, timestamp: at(4) }),
    ]
    expect(count({ 's1.jsonl': jsonl(...sightings) }).requests).toMatchObject([
      { at: at(3), usage: { inputTokens: 2, outputTokens: 7 } },
    ])
  })

  test('a request is incomplete only if none of its lines has a stop reason', () => {
    const lines = [
      reply('a', { output: 5, stop: null }),
      reply('a', { output: 1 }),
      reply('b', { output: 1, stop: null }),
    ]
    expect(totalsOf(...lines)).toMatchObject({ requests: 2, incompleteRequests: 1 })
  })
})

describe('iterations', () => {
  const withIterations = (...iterations) => totalsOf(reply('a', { output: 1000, usage: { iterations } }))
  const fallback = { type: 'fallback_message', model: 'claude-haiku-4-5-20251001', output_tokens: 1000 }

  test('server-side compaction adds tokens at the same model', () => {
    expect(withIterations({ type: 'compaction', input_tokens: 1e6 })).toMatchObject({ requests: 1, costUsd: 1.005 })
  })

  test('it is billed also when the request then produces nothing', () => {
    const usage = { iterations: [{ type: 'compaction', input_tokens: 1e6 }] }
    expect(totalsOf(reply('a', { usage }))).toMatchObject({ requests: 1, costUsd: 1 })
  })

  test('an attempt by another model is billed only if it produced output', () => {
    const attempt = { type: 'message', model: 'claude-fable-5', input_tokens: 1000 }
    expect(withIterations({ ...attempt, output_tokens: 100 }, fallback).costUsd).toBe(0.02)
    expect(withIterations({ ...attempt, output_tokens: 0 }, fallback).costUsd).toBe(0.005)
  })

  test('an unknown advisor flags its request once', () => {
    const advisor = { type: 'advisor_message', model: 'mystery', output_tokens: 5 }
    expect(withIterations(advisor, advisor)).toMatchObject({
      requests: 1,
      unpricedRequests: 1,
      outputTokens: 1010,
      costUsd: 0.005,
    })
  })
})

test('when the total of cache writes and their split differ, the larger counts', () => {
  const usage = { cache_creation_input_tokens: 10 }
  expect(totalsOf(reply('a', { write5m: 30, write1h: 20, usage }))).toMatchObject({
    cacheWrite5mTokens: 30,
    cacheWrite1hTokens: 20,
  })
})

test('lines that cannot be counted are skipped, by reason', () => {
  const invalid = [-1, 1.5, '7', 1e12].map((output, index) => reply(index, { output }))
  invalid.push({ ...reply('odd', { output: 1 }), type: 'Assistant' }, { type: 'assistant', message: { id: 'bare' } })
  const { totals, skipped } = count({
    's1.jsonl': jsonl(
      '{"a":',
      '[]',
      '',
      { type: 'novel' },
      { type: '__proto__' },
      ...invalid,
      reply('ok', { output: 1 }),
    ),
  })
  expect(totals.requests).toBe(1)
  expect(skipped).toEqual({ broken: 2, invalidUsage: 6, tooLong: 0, unknownTypes: { novel: 1, '(other)': 1 } })
})

describe('subagents', () => {
  const dispatch = (id, subagent_type, text = 'Look') => toolUse(id, 'Task', { subagent_type, prompt: text })
  const parent = jsonl(
    reply('p', { output: 1, content: [dispatch('d', 'Explore')] }),
    toolResult('d', 'ok', { toolUseResult: { agentId: 'a1' } }),
  )
  const work = reply('w', { output: 1, timestamp: at(5), isSidechain: true, agentId: 'a1' })

  test('the meta file names one, else the dispatching call, else nothing does', () => {
    const tree = { 's1.jsonl': parent, 's1/subagents/agent-a1.jsonl': jsonl(work) }
    expect(agentsOf({ ...tree, 's1/subagents/agent-a1.meta.json': '{"agentType":"Plan"}' })).toEqual(['main', 'Plan'])
    expect(agentsOf(tree)).toEqual(['main', 'Explore'])
    expect(agentsOf({ 'agent-a1.jsonl': jsonl(work) })).toEqual(['unknown'])
  })

  test('one that is only echoed is named by the call that the echo points at', () => {
    expect(
      agentsOf({
        's1.jsonl': jsonl(reply('p', { output: 1, content: [dispatch('d', 'Explore')] }), echo(work, 'a1', 'd')),
      }),
    ).toEqual(['main', 'Explore'])
  })

  test("interleaved ones in the session's own file are told apart by their chains and prompts", () => {
    const inline = (uuid, parentUuid, seconds) => ({ isSidechain: true, uuid, parentUuid, timestamp: at(seconds) })
    const lines = jsonl(
      reply('p', { output: 1, content: [dispatch('d1', 'Explore', 'First'), dispatch('d2', 'Plan', 'Second')] }),
      prompt('Second', inline('b0', null, 1)),
      prompt('First', inline('a0', null, 1)),
      reply('b1', { output: 1, ...inline('b1', 'b0', 2) }),
      reply('a1', { output: 1, ...inline('a1', 'a0', 3) }),
      reply('b2', { output: 1, ...inline('b2', 'b1', 4) }),
    )
    expect(agentsOf({ 's1.jsonl': lines })).toEqual(['main', 'Plan', 'Explore', 'Plan'])
  })
})

test('the order of the files changes nothing', () => {
  fc.assert(
    fc.property(transcriptTree, (tree) => {
      expect(count(Object.fromEntries(Object.entries(tree).reverse()))).toEqual(count(tree))
    }),
  )
})
