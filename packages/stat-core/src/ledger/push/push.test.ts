import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FIXTURES, readTree, writeTree } from '../../../../../testing/files.ts'
import { at, costState, jsonl, prompt, reply, toolResult, toolUse } from '../../../../../testing/lines.js'
import { query } from '../../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../../testing/team.ts'
import { ledgerOn, syncedLedger } from '../../../test/ledgers.ts'
import { createPriceBook } from '../../index.ts'
import { groupBy } from '../../support/collections.ts'
import { openLedger } from '../index.ts'

const MILLION = 1_000_000
const session = (sessionId, ...ids) => ({
  [`app/${sessionId}.jsonl`]: jsonl(...ids.map((id) => reply(id, { input: MILLION, sessionId }))),
})

describe.skipIf(lacksPostgres())('push', () => {
  const server = usePostgres()

  async function newTeam() {
    const url = await server.createDatabase()
    async function usage(by = 'machine') {
      const team = await openLedger({ database: url })
      onTestFinished(() => team.close())
      return team.usage({ by })
    }
    const costs = async (by = 'machine') =>
      Object.fromEntries((await usage(by)).rows.map(({ key, costUsd }) => [key, costUsd]))
    const pushFrom = async (machine, tree, options = {}) => (await syncedLedger(tree, options)).push({ url, machine })
    return { url, usage, costs, pushFrom }
  }

  test('sends only the sessions that changed, under the names used before', async () => {
    const { url, costs } = await newTeam()
    const ledger = await syncedLedger({ ...session('s1', 'a'), ...session('s2', 'b') })
    expect((await ledger.push({ url, user: 'ada', machine: 'laptop' })).sent).toEqual({
      sessions: 2,
      runs: 2,
      requests: 2,
    })
    expect((await ledger.push({ url })).sent).toEqual({})
    writeTree(ledger.folder, session('s2', 'b', 'c'))
    await ledger.sync()
    expect((await ledger.push({ url })).sent).toEqual({ sessions: 1, runs: 1, requests: 2 })
    expect([await costs('user'), await costs()]).toEqual([{ ada: 3 }, { laptop: 3 }])
  })

  test("a session's summary follows every push that changes it, from any machine", async () => {
    const { url, pushFrom } = await newTeam()
    const calls = (...ids) => ({
      'app/s1.jsonl': jsonl(
        ...ids.flatMap((id) => [
          reply(id, { input: MILLION, content: [toolUse(id, 'Bash', { command: id })] }),
          toolResult(id, 'ok'),
        ]),
      ),
    })
    async function callsAfter(machine, ...ids) {
      await pushFrom(machine, calls(...ids))
      const team = await openLedger({ database: url })
      onTestFinished(() => team.close())
      return (await team.tools()).totals.calls
    }
    expect(await callsAfter('laptop', 'a')).toBe(1)
    expect(await query(url, "select session_id from interkit.summaries where analysis = 'tools'")).toHaveLength(1)
    expect(await callsAfter('server', 'a', 'b', 'c')).toBe(3)
    expect(await callsAfter('laptop', 'a', 'b')).toBe(3)
  })

  test("keeps two machines' prompts, pull requests and worktrees once, without their paths", async () => {
    const { url, pushFrom } = await newTeam()
    const lines = (prNumber) => ({
      'app/s1.jsonl': jsonl(
        prompt('Go', { uuid: 'p' }),
        { type: 'worktree-state', worktreeSession: { originalCwd: '/home/ada/app', worktreePath: '/home/ada/cart' } },
        { type: 'pr-link', prRepository: 'acme/app', prNumber: 1 },
        { type: 'pr-link', prRepository: 'acme/app', prNumber },
      ),
    })
    await pushFrom('laptop', lines(2))
    await pushFrom('server', lines(3))
    const rows = (select) => query(url, select)
    expect(await rows('select id from interkit.prompts')).toEqual([{ id: 'p' }])
    expect(await rows('select array_agg(number::int order by number) as numbers from interkit.pull_requests')).toEqual([
      { numbers: [1, 2, 3] },
    ])
    expect(await rows('select path, entered_from from interkit.worktrees')).toEqual([
      { path: 'app/cart', entered_from: 'app' },
    ])
  })

  test('leaves a shared request with the first machine, and gives new ones to the machine that made them', async () => {
    const { costs, pushFrom } = await newTeam()
    await pushFrom('laptop', session('s1', 'a', 'b'))
    await pushFrom('server', session('s1', 'a', 'b', 'c'))
    await pushFrom('backup', session('s1', 'a'))
    expect(await costs()).toEqual({ laptop: 2, server: 1 })
  })

  test.each([
    [1, MILLION],
    [MILLION, 1],
  ])('keeps the final count of a reply (%i, then %i tokens)', async (...outputs) => {
    const { usage, pushFrom } = await newTeam()
    for (const output of outputs) {
      await pushFrom(`with-${output}`, {
        'app/s1.jsonl': jsonl(reply('a', { output, stop: output === 1 ? null : 'end_turn' })),
      })
    }
    expect((await usage()).totals).toMatchObject({ requests: 1, costUsd: 5, incompleteRequests: 0 })
  })

  test.each([
    ['req_a', undefined],
    [undefined, 'req_a'],
  ])('counts a reply once that has its request id on one machine only', async (...ids) => {
    const { costs, pushFrom } = await newTeam()
    for (const [index, requestId] of [...ids, ...ids].entries()) {
      await pushFrom(`machine-${index}`, { 'app/s1.jsonl': jsonl(reply('a', { input: MILLION, requestId })) })
    }
    expect(await costs()).toEqual({ 'machine-0': 1 })
  })

  test('sends new prices and beads, and keeps a price that a later machine lacks', async () => {
    const { url, costs, pushFrom } = await newTeam()
    const tree = { 'app/s1.jsonl': jsonl(reply('a', { input: MILLION, model: 'own', gitBranch: 'AB-1' })) }
    const { database, folder, push } = await syncedLedger(tree)
    await push({ url, machine: 'laptop' })
    for (const input of [7, 9]) {
      const prices = createPriceBook({
        prices: { own: { input, output: 1, cacheRead: 1, cacheWrite5m: 1, cacheWrite1h: 1 } },
      })
      await (await ledgerOn(folder, { database, prices, beadPattern: '(AB-1)' })).push({ url })
      expect(await costs('bead')).toEqual({ 'AB-1': input })
    }
    await pushFrom('server', tree)
    expect(await costs('bead')).toEqual({ 'AB-1': 9 })
  })

  test.each([
    ['whole', 'part'],
    ['part', 'whole'],
  ])('takes unattributed cost from the machine that saw more (%s first)', async (...order) => {
    const { usage, pushFrom } = await newTeam()
    const total = costState({ 'claude-haiku-4-5-20251001': { inputTokens: 6 * MILLION } })
    const part = { 'app/s1.jsonl': jsonl(reply('a', { input: MILLION }), total) }
    const subagent = jsonl(reply('b', { input: 2 * MILLION, agentId: 'x', isSidechain: true, timestamp: at(1) }))
    const trees = { part, whole: { ...part, 'app/s1/subagents/agent-x.jsonl': subagent } }
    for (const name of order) await pushFrom(name, trees[name])
    expect(await usage()).toMatchObject({ totals: { costUsd: 3 }, unattributedUsd: 3 })
  })

  test.each(['fork', 'legacy-fork', 'compact-fork', 'subagent-fork', 'subagent-nested', 'resume'])(
    'leaves the totals of %s as they are when a ledger is rebuilt from any part of its transcripts',
    async (scenario) => {
      const { usage, pushFrom } = await newTeam()
      const tree = readTree(join(FIXTURES, 'client', scenario, 'projects'))
      const figures = ({ totals, unattributedUsd }) => [totals.requests, totals.costUsd, unattributedUsd]
      await pushFrom('laptop', tree)
      const whole = figures(await usage())
      for (const lost of Object.keys(tree).filter((path) => path.endsWith('.jsonl'))) {
        const { [lost]: _, ...left } = tree
        for (const machine of ['laptop', 'renamed']) {
          await pushFrom(machine, left)
          expect(figures(await usage()), `${machine} without ${lost}`).toEqual(whole)
        }
      }
    },
  )

  test.each(['fork', 'legacy-fork', 'compact-fork'])(
    'never overstates the unattributed cost of %s once it has both sessions, and a machine with both settles it',
    async (scenario) => {
      const whole = readTree(join(FIXTURES, 'client', scenario, 'projects'))
      const withoutRecords = Object.fromEntries(Object.entries(whole).filter(([path]) => !path.endsWith('.record')))
      async function teamUsd(trees) {
        const { usage, pushFrom } = await newTeam()
        for (const [index, own] of trees.entries()) await pushFrom(`machine-${index}`, own)
        return (await usage()).unattributedUsd
      }
      for (const both of [whole, withoutRecords]) {
        const exact = (await (await syncedLedger(both)).usage()).unattributedUsd
        const bySession = groupBy(Object.entries(both), ([path]) => /[\da-f-]{36}/.exec(path)[0])
        const [one, other] = [...bySession.values()].map((files) => Object.fromEntries(files))
        for (const order of [
          [one, other],
          [other, one],
        ]) {
          expect(await teamUsd(order)).toBeLessThanOrEqual(exact)
          expect(await teamUsd([...order, both])).toBe(exact)
          expect(await teamUsd([order[0], both])).toBe(exact)
          expect(await teamUsd([both, order[0]])).toBe(exact)
        }
      }
    },
  )

  test('counts a gap once that one machine sees in a session, and another in its fork', async () => {
    const files = Object.entries(readTree(join(FIXTURES, 'client/compact-fork/projects'))).filter(([path]) =>
      path.endsWith('.jsonl'),
    )
    const whole = Object.fromEntries(files)
    const [path, parent] = files.find(([name]) => name.includes('febe4ce9'))
    const toFirstTotal = { ...whole, [path]: parent.slice(0, parent.indexOf('\n', parent.indexOf('"cost-state"')) + 1) }
    for (const order of [
      [whole, toFirstTotal],
      [toFirstTotal, whole],
    ]) {
      const { usage, pushFrom } = await newTeam()
      for (const [index, tree] of order.entries()) await pushFrom(`machine-${index}`, tree)
      expect((await usage()).unattributedUsd).toBe(0.009956)
    }
  })

  test('does not count as unattributed what a rebuilt ledger lost of a session that has gone on', async () => {
    const { usage, pushFrom } = await newTeam()
    const total = (millions) => costState({ 'claude-haiku-4-5-20251001': { inputTokens: millions * MILLION } })
    const replies = (...ids) => ids.map((id) => reply(id, { input: MILLION }))
    const subagent = jsonl(reply('x', { input: 2 * MILLION, agentId: 'x', isSidechain: true, timestamp: at(1) }))
    await pushFrom('laptop', {
      'app/s1.jsonl': jsonl(...replies('a'), total(4)),
      'app/s1/subagents/agent-x.jsonl': subagent,
    })
    await pushFrom('laptop', { 'app/s1.jsonl': jsonl(...replies('a', 'b', 'c'), total(6)) })
    expect(await usage()).toMatchObject({ totals: { costUsd: 5 }, unattributedUsd: 1 })
  })

  test('fills a server again that has lost a push', async () => {
    const { url, costs } = await newTeam()
    const ledger = await syncedLedger(session('s1', 'a'))
    await ledger.push({ url, machine: 'laptop' })
    await query(url, 'set search_path = interkit; truncate requests, usage_buckets, receipts')
    await ledger.push({ url })
    expect(await costs()).toEqual({ laptop: 1 })
  })

  test('notices a server that loses a parcel in the middle of a push', async () => {
    const { url, costs } = await newTeam()
    const ledger = await syncedLedger(session('s1', 'a'))
    await ledger.push({ url, machine: 'laptop' })
    // As a failover to a standby that lags: the commit is acknowledged, and then is not there.
    await query(
      url,
      `create function public.lose() returns trigger language plpgsql as
        'begin delete from interkit.requests; delete from interkit.usage_buckets; return null; end';
      create trigger lose before insert on interkit.receipts for each row execute function public.lose()`,
    )
    writeTree(ledger.folder, session('s2', 'b'))
    await ledger.sync()
    await expect(ledger.push({ url })).rejects.toThrow(/has lost part of this push.*Run this again/)
    await query(url, 'drop trigger lose on interkit.receipts')
    await ledger.push({ url })
    expect(await costs()).toEqual({ laptop: 2 })
  })

  test('notices a restored server although a copy of the ledger has pushed since', async () => {
    const { url, costs } = await newTeam()
    const first = await syncedLedger(session('s1', 'a'))
    await first.push({ url, machine: 'laptop' })
    await first.close()
    const { database, folder } = first
    copyFileSync(database, `${database}.copy`)
    const tables = ['requests', 'usage_buckets', 'receipts']
    await query(url, tables.map((name) => `create table public.${name} as table interkit.${name}`).join(';'))

    writeTree(folder, session('s2', 'b'))
    const laptop = await ledgerOn(folder, { database })
    await laptop.sync()
    await laptop.push({ url })
    await query(
      url,
      tables.map((name) => `truncate interkit.${name}; insert into interkit.${name} table public.${name}`).join(';'),
    )
    await (await syncedLedger(session('s3', 'c'), { database: `${database}.copy` })).push({ url, machine: 'copy' })
    await laptop.push({ url })
    expect(await costs()).toEqual({ laptop: 2, copy: 1 })
  })

  const CALL = reply('a', {
    input: MILLION,
    gitBranch: 'AB-1',
    content: [toolUse('a', 'Read', { file_path: '/PRIVATE' })],
  })
  const FAILED = { 'app/s1.jsonl': jsonl(CALL, toolResult('a', 'Exit code 7', { isError: true, timestamp: at(1) })) }
  const callsIn = async (url) => JSON.stringify(await query(url, 'select * from interkit.tool_calls'))

  test('revises what went under a former name, which it keeps', async () => {
    const { url, costs } = await newTeam()
    const { database, folder, push } = await syncedLedger(FAILED, { beadPattern: '(AB)' })
    await push({ url, user: 'ada', details: true })
    expect(await callsIn(url)).toContain('Exit code 7')
    // As a first push that was cut off leaves it.
    await query(url, 'update interkit.origins set pushed_at = null')
    await (await ledgerOn(folder, { database, beadPattern: '(AB-1)' })).push({ url, user: 'bo' })
    expect(await callsIn(url)).not.toContain('Exit code 7')
    expect([await costs('user'), await costs('bead')]).toEqual([{ ada: 1 }, { 'AB-1': 1 }])
    expect(await query(url, 'select id from interkit.origins where pushed_at is null or has_details')).toEqual([])
  })

  test("takes back the text of a result whose call is another machine's", async () => {
    const { url, pushFrom } = await newTeam()
    await pushFrom('laptop', { 'app/s1.jsonl': jsonl(CALL) })
    const later = await syncedLedger(FAILED)
    await later.push({ url, machine: 'server', details: true })
    expect(await callsIn(url)).toContain('Exit code 7')
    await later.push({ url })
    expect(await callsIn(url)).not.toContain('Exit code 7')
  })

  test.each([
    ['s1', 's2'],
    ['s2', 's1'],
  ])('counts what a fork inherited once (%s first)', async (...order) => {
    const { usage, pushFrom } = await newTeam()
    const total = (sessionId, millions) =>
      costState({ 'claude-haiku-4-5-20251001': { inputTokens: millions * MILLION } }, { sessionId })
    const first = reply('a', { input: MILLION })
    const files = {
      s1: { 'app/s1.jsonl': jsonl(first, total('s1', 4)) },
      s2: {
        'app/s2.jsonl': jsonl(
          { ...first, sessionId: 's2' },
          reply('b', { input: MILLION, sessionId: 's2', timestamp: at(1800) }),
          total('s2', 7),
        ),
      },
    }
    const both = { ...files.s1, ...files.s2 }
    expect((await (await syncedLedger(both)).usage()).unattributedUsd).toBe(5)
    expect((await (await syncedLedger(files.s2)).usage()).unattributedUsd).toBe(5)

    for (const name of order) await pushFrom(name, files[name])
    expect(await usage()).toMatchObject({ totals: { costUsd: 2 }, unattributedUsd: 3 })
    await pushFrom('both', both)
    expect(await usage()).toMatchObject({ totals: { costUsd: 2 }, unattributedUsd: 5 })
  })

  test("follows a session's unattributed cost after another machine has forked it", async () => {
    const { usage, pushFrom } = await newTeam()
    const total = (sessionId, millions) =>
      costState({ 'claude-haiku-4-5-20251001': { inputTokens: millions * MILLION } }, { sessionId })
    const turn = (id, sessionId, second) => reply(id, { input: MILLION, sessionId, timestamp: at(second) })
    const parent = jsonl(turn('a', 's1', 0), total('s1', 2))
    const fork = jsonl(turn('a', 's2', 0), turn('b', 's2', 1800), total('s2', 5))
    await pushFrom('laptop', { 'app/s1.jsonl': parent })
    await pushFrom('server', { 'app/s1.jsonl': parent, 'app/s2.jsonl': fork })
    expect((await usage()).unattributedUsd).toBe(3)
    await pushFrom('laptop', { 'app/s1.jsonl': parent + jsonl(turn('c', 's1', 9000), total('s1', 7)) })
    expect((await usage()).unattributedUsd).toBe(7)
  })

  test('adds up past what 32 bits hold, as numbers', async () => {
    const { usage, pushFrom } = await newTeam()
    await pushFrom('laptop', {
      'app/s1.jsonl': jsonl(...[1, 2, 3, 4, 5].map((id) => reply(id, { output: 999_999_999 }))),
    })
    expect((await usage()).totals).toMatchObject({ requests: 5, outputTokens: 4_999_999_995, costUsd: 24_999.999975 })
  })
})
