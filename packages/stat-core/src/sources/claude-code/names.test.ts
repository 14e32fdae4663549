import { rmSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { writeTree } from '../../../../../testing/files.ts'
import { at, jsonl, prompt, reply, toolResult, toolUse } from '../../../../../testing/lines.js'
import { analyze, count, dump, syncedLedger } from '../../../test/ledgers.ts'

const DAY = 86_400

/** The report of a ledger, which must be that of memory too. */
async function usage(tree, options) {
  const report = await (await syncedLedger(tree)).usage(options)
  expect(report).toEqual(await analyze(tree).usage(options))
  return report
}

const requestsBy = async (by, tree) =>
  Object.fromEntries((await usage(tree, { by })).rows.map(({ key, requests }) => [key, requests]))
const file = (marks, ...lines) => jsonl(...lines.map((line) => ({ ...line, ...marks })))
const say = (id, seconds = 0, ...content) => reply(id, { input: 10, timestamp: at(seconds), content })

describe('teammates', () => {
  const spawn = (id, seconds, type) => say(id, seconds, toolUse(id, 'Agent', { name: 'ann', subagent_type: type }))
  const inPane = (sessionId, seconds) =>
    file(
      { sessionId, teamName: 'shop', agentName: 'ann' },
      prompt('<teammate-message teammate_id="team-lead">Look</teammate-message>', { timestamp: at(seconds) }),
      say(sessionId, seconds + 1),
    )
  const lead = file({ teamName: 'shop', agentName: 'team-lead' }, spawn('a', 0, 'tester'), spawn('b', 60, 'builder'))

  test('each has the type of the last call that gave its name, unless that was long before', async () => {
    const tree = { 'app/s1.jsonl': lead, 'app/p1.jsonl': inPane('p1', 5), 'app/p2.jsonl': inPane('p2', 65) }
    expect(await requestsBy('agent', { ...tree, 'app/p3.jsonl': inPane('p3', DAY) })).toEqual({
      main: 2,
      tester: 1,
      builder: 1,
      teammate: 1,
    })
    expect((await analyze(tree).fanout()).overall).toMatchObject({ runs: 2, multiplier: null })
  })

  test('a call that is read later renames the teammate, in kept summaries too', async () => {
    const ledger = await syncedLedger({ 'app/p1.jsonl': inPane('p1', 5) })
    expect((await ledger.fanout()).byAgent).toMatchObject([{ key: 'teammate' }])
    writeTree(ledger.folder, { 'app/s1.jsonl': lead })
    await ledger.sync()
    expect((await ledger.fanout()).byAgent).toMatchObject([{ key: 'tester' }])
  })

  test('one that was stored as a main thread is moved when its file is read again', async () => {
    const ledger = await syncedLedger({ 'app/p1.jsonl': inPane('p1', 5).replaceAll('teamName', 'other') })
    writeTree(ledger.folder, { 'app/p1.jsonl': inPane('p1', 5) })
    await ledger.sync()
    expect((await ledger.usage({ by: 'agent' })).rows).toMatchObject([{ key: 'teammate', requests: 1 }])
  })
})

test('a warm-up has a name with or without its prompt, and is no delegation', async () => {
  const agent = (agentId, ...lines) => ({
    [`app/agent-${agentId}.jsonl`]: file(
      { agentId, isSidechain: true, version: '2.0.42' },
      ...lines.map((line, index) => ({ uuid: agentId + index, parentUuid: index === 0 ? null : 'above', ...line })),
    ),
  })
  const tree = {
    ...agent('w1', prompt('Warmup'), say('a')),
    ...agent('w2', say('b')),
    ...agent('r1', say('c', 0, toolUse('c', 'Read')), toolResult('c', ''), say('d')),
    ...agent('r2', prompt('Look'), say('e'), prompt('Warmup')),
  }
  expect(await requestsBy('agent', tree)).toEqual({ 'warm-up': 2, unknown: 3 })
  expect((await analyze(tree).fanout()).overall.runs).toBe(2)
})

describe('skills', () => {
  const load = (outcome) => [say('load', 0, toolUse('s', 'Skill', { skill: 'notes' })), toolResult('s', '', outcome)]
  const queued = { type: 'attachment', attachment: { type: 'queued_command', prompt: 'Also' } }
  const command = prompt('<command-message>notes</command-message>\n<command-name>/notes</command-name>')

  test.each([
    ['lasts until the next turn', '2.1.34', [...load(), say('a'), queued, say('b'), prompt('Next'), say('c')], 2],
    ['starts with its slash command', '2.1.34', [command, say('a'), prompt('Next'), say('b')], 1],
    ['that failed to load has no work', '2.1.34', [...load({ isError: true }), say('a')], undefined],
    ['that forked has none here', '2.1.100', [...load({ toolUseResult: { status: 'forked' } }), say('a')], undefined],
    ['is not inferred where the client would say', '2.1.123', [command, ...load(), say('a')], undefined],
  ])('one %s', async (_, version, lines, requests) => {
    expect((await requestsBy('skill', { 'app/s1.jsonl': file({ version }, ...lines) })).notes).toBe(requests)
  })
})

test('subagents without a transcript are counted once, in the sessions that a report covers', async () => {
  const dispatch = (agentId) => [
    say(agentId, 0, toolUse(agentId, 'Agent')),
    toolResult(agentId, 'Done', { toolUseResult: { agentId } }),
  ]
  const history = [...dispatch('kept'), ...dispatch('lost')]
  const tree = {
    'app/s1.jsonl': jsonl(...history),
    'app/s1/subagents/agent-kept.jsonl': jsonl(say('k')),
    'app/s2.jsonl': file({ sessionId: 's2' }, ...history, say('fork')),
    'app/s3.jsonl': file({ sessionId: 's3' }, say('alone', 2 * DAY)),
  }
  expect((await usage(tree)).missingSubagents).toBe(1)
  expect((await usage(tree, { since: '2026-06-02' })).missingSubagents).toBe(0)
})

test.each([
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 1.1],
  ['arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0', 1.1],
  ['global.anthropic.claude-haiku-4-5-20251001-v1:0', 1],
])('a million tokens asked of %s cost $%d', async (requestedModel, usd) => {
  const { totals } = await usage({ 'app/s1.jsonl': jsonl(reply('a', { input: 1e6, requestedModel })) })
  expect(totals.costUsd).toBe(usd)
})

describe('a fork that stamps its last line with today', () => {
  const original = [prompt('Start', { uuid: 'p' }), say('a', 5)]
  const copy = (isMarked) =>
    file(
      { sessionId: 's0' },
      ...original.map((line, index) => ({
        ...line,
        uuid: `new-${index}`,
        timestamp: index === 1 ? at(9 * DAY) : line.timestamp,
        ...(isMarked && { requestSessionId: 's1', forkedFrom: { sessionId: 's1', messageUuid: line.uuid } }),
      })),
    )

  test.each([
    ['beside its original', { 'app/s1.jsonl': jsonl(...original), 'app/s0.jsonl': copy(true) }],
    ['unmarked', { 'app/s1.jsonl': jsonl(...original), 'app/s0.jsonl': copy(false) }],
    ['with its original gone', { 'app/s0.jsonl': copy(true) }],
  ])('leaves the request on its day, %s', async (_, tree) => {
    expect(await requestsBy('day', tree)).toEqual({ '2026-06-01': 1 })
  })

  test('adds no prompt', async () => {
    const ledger = await syncedLedger({ 'app/s1.jsonl': jsonl(...original), 'app/s0.jsonl': copy(true) })
    expect(dump(ledger).prompts).toHaveLength(1)
  })
})

test('a reply whose lines span midnight is dated by the last', async () => {
  const lines = ['2026-06-01T23:59:58.000Z', '2026-06-02T00:00:02.000Z'].map((timestamp) => ({
    ...say('a'),
    timestamp,
  }))
  expect(await requestsBy('day', { 'app/s1.jsonl': jsonl(...lines) })).toEqual({ '2026-06-02': 1 })
})

test('cut replies that are stored under their old keys count once, with or without their transcript', async () => {
  const cut = (id) => reply(`cut_msg_${id}`, { input: 10, output: 3, isUnmetered: true })
  const tree = { 'app/s1.jsonl': jsonl(say('a'), cut('a'), cut('b')), 'app/s2.jsonl': jsonl(say('c'), cut('c')) }
  const disguised = (text) => text.replaceAll('msg_cut_', 'msg_old_').replaceAll('isUnmetered', 'other')
  const ledger = await syncedLedger(
    Object.fromEntries(Object.entries(tree).map(([path, text]) => [path, disguised(text)])),
  )
  new Database(ledger.database).exec("update requests set key = replace(key, 'msg_old_', 'msg_cut_')").close()
  expect((await ledger.usage()).totals.requests).toBe(5)

  rmSync(join(ledger.folder, 'app/s2.jsonl'))
  writeTree(ledger.folder, { 'app/s1.jsonl': tree['app/s1.jsonl'] })
  await ledger.sync()
  expect((await ledger.usage()).totals).toEqual({ ...count(tree).totals, requests: 3 })
})
