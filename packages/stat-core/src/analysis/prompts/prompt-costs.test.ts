import { expect, test } from 'vitest'
import { at, jsonl, prompt } from '../../../../../testing/lines.js'
import { step, subagent } from '../../../test/scenes.ts'
import { sessionsOf } from '../../../test/sessions.ts'
import { promptCostsOf } from './prompt-costs.ts'

const ask = (uuid, second) => jsonl(prompt(uuid, { uuid, timestamp: at(second) }))
const dollars = (amount) => ({ input: amount * 1e6 })
const costs = async (tree) =>
  Object.fromEntries(promptCostsOf((await sessionsOf(tree))[0]).map(({ id, cost }) => [id, cost / 1e9]))

test('a prompt has the requests until the next, and one that got none is left out', async () => {
  const lines = [step(0, dollars(8)), ask('a', 1), step(2, dollars(1)), step(3, dollars(2))]
  lines.push(ask('unanswered', 4), ask('b', 5), step(6, dollars(4)))
  expect(await costs({ 's1.jsonl': lines.join('') })).toEqual({ a: 3, b: 4 })
})

test('a subagent that works on after the next prompt stays with its own, and so do those that it starts', async () => {
  expect(
    await costs({
      's1.jsonl': ask('a', 0) + step(1, dollars(1)) + ask('b', 10) + step(11, dollars(2), ['Agent', {}]),
      ...subagent('x', {}, 2, step(3, dollars(4), ['Read', {}]), step(20, dollars(8), ['Agent', {}])),
      ...subagent('y', { parentAgentId: 'x' }, 21, step(22, dollars(16))),
    }),
  ).toEqual({ a: 29, b: 2 })
})

test('a subagent that had finished and is woken works for the prompt that woke it', async () => {
  expect(
    await costs({
      's1.jsonl': ask('a', 0) + step(1, dollars(1)) + ask('b', 10) + step(11, dollars(2), ['SendMessage', {}]),
      ...subagent('x', {}, 2, step(3, dollars(4)), step(13, dollars(8), ['Read', {}]), step(15, dollars(16))),
    }),
  ).toEqual({ a: 5, b: 26 })
})
