import { sql } from 'kysely'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FIXTURES } from '../../../../../testing/files.ts'
import { jsonl, prompt, reply } from '../../../../../testing/lines.js'
import { lacksPostgres, usePostgres } from '../../../../../testing/team.ts'
import { ledgerOn, syncedLedger } from '../../../test/ledgers.ts'
import { groupBy } from '../../support/collections.ts'
import { openDemoLedger, openLedger } from '../index.ts'

const all = (ledger, view, ...order) =>
  ledger.query((db) =>
    order.reduce((query, column) => query.orderBy(column), db.selectFrom(view).selectAll()).execute(),
  )
const raw = (ledger, text) => ledger.query(async (db) => (await sql.raw(text).execute(db)).rows)

const TREE = {
  's1.jsonl': jsonl(
    prompt('Hello', { uuid: 'p1', cwd: '/code/shop/.worktrees/cart', timestamp: '2026-03-28T22:58:00.001Z' }),
    // Berlin's clocks go forward between the first two.
    ...['2026-03-28T22:59:59.999Z', '2026-03-29T22:00:00.000Z'].map((timestamp, index) =>
      reply(index, { input: 3, output: 2, cwd: '/code/shop/.worktrees/cart', timestamp }),
    ),
    { type: 'relocated', sessionId: 's1', relocatedCwd: "/code/o'$1" },
    reply('unpriced', { input: 5, model: 'mystery', cwd: "/code/o'$1", timestamp: '2026-03-30T08:00:00.000Z' }),
  ),
  's2.jsonl': jsonl(reply('undated', { input: 7, sessionId: 's2', timestamp: undefined })),
}

describe('the views add up as the reports do', () => {
  async function expectReports(ledger) {
    const requests = await all(ledger, 'requests')
    const columns = { session: 'sessionId' }
    for (const by of ['day', 'source', 'session', 'project', 'worktree', 'branch', 'model', 'lane', 'agent', 'bead']) {
      const groups = groupBy(requests, (row) => row[columns[by] ?? by])
      const { rows } = await ledger.usage({ by })
      expect(groups.size).toBe(rows.length)
      for (const { key, keys: _, ...usage } of rows) {
        for (const [name, value] of Object.entries(usage))
          expect(groups.get(key).reduce((sum, row) => sum + row[name], 0)).toBeCloseTo(value, 8)
      }
    }
    const sessions = new Map((await all(ledger, 'sessions')).map((session) => [session.id, session]))
    for (const { key, keys: _, ...usage } of (await ledger.usage({ by: 'session' })).rows)
      expect(sessions.get(key)).toMatchObject(usage)

    const shared = ['id', 'sessionId', 'agentId', 'at', 'tool', 'outcome', 'failureClass', 'durationMs', 'resultBytes']
    const asText = (calls) => calls.map((call) => JSON.stringify(call, shared)).sort()
    const calls = await ledger.toolCalls()
    expect(calls.some(({ outcome }) => outcome === 'fault')).toBe(true)
    expect(asText(await all(ledger, 'toolCalls'))).toEqual(asText(calls))
  }

  test('on the demo', async () => {
    const demo = await openDemoLedger()
    await expectReports(demo).finally(demo.close)
  })

  test('on the fixtures', async () => {
    const ledger = await ledgerOn(FIXTURES, { timezone: 'America/St_Johns' })
    await ledger.sync()
    await expectReports(ledger)
  })
})

const engines = [
  ['SQLite', false],
  ['PostgreSQL', true],
]

describe.for(engines)('on %s', ([, isTeam]) => {
  describe.skipIf(isTeam && lacksPostgres())('a query', () => {
    const server = isTeam ? usePostgres() : null
    const nameOf = (path) => (isTeam ? path.split('/').at(-1) : path)

    async function open() {
      const ledger = await syncedLedger(TREE, { timezone: 'Europe/Berlin' })
      if (!isTeam) return ledger
      const database = await server.createDatabase()
      await ledger.push({ url: database, user: 'ada' })
      const team = await openLedger({ database, timezone: 'Europe/Berlin' })
      onTestFinished(() => team.close())
      return team
    }

    test('gives times, days, projects and dollars', async () => {
      const ledger = await open()
      const [shop, other] = ['/code/shop', "/code/o'$1"].map(nameOf)
      expect(await all(ledger, 'requests', 'id')).toMatchObject([
        { at: '2026-03-28T22:59:59.999Z', day: '2026-03-28', project: shop, costUsd: 0.000013, agentId: null },
        { at: '2026-03-29T22:00:00.000Z', day: '2026-03-30', user: isTeam ? 'ada' : null },
        { at: null, day: null, inputTokens: 7 },
        { project: other, costUsd: null, unpricedRequests: 1 },
      ])
      expect(await all(ledger, 'prompts')).toMatchObject([{ at: '2026-03-28T22:58:00.001Z', project: shop }])
      expect(await all(ledger, 'sessions', 'id')).toMatchObject([
        { project: other, requests: 3, costUsd: 0.000026, lastRequestAt: '2026-03-30T08:00:00.000Z' },
        { id: 's2', firstRequestAt: null },
      ])
    })

    test('may have parameters, joins, fractions, names and tables of its own', async () => {
      const rows = await (await open()).query((db) =>
        db
          .with('worktrees', (db) => db.selectFrom('requests').selectAll().where('day', '>=', '2026-03-01'))
          .selectFrom('worktrees')
          .innerJoin('sessions', 'sessions.id', 'worktrees.sessionId')
          .where('worktrees.costUsd', '>', 0.00001)
          .select(['sessions.id', sql`sum(worktrees."inputTokens") / sum(worktrees."outputTokens")`.as('in_per_out')])
          .groupBy('sessions.id')
          .execute(),
      )
      expect(rows).toEqual([{ id: 's1', in_per_out: 1.5 }])
    })

    test('cannot write, and says what is wrong with it', async () => {
      const ledger = await open()
      const before = await ledger.usage()
      for (const [text, message] of [
        ['delete from usage_buckets', 'can only read'],
        ['commit', 'can only read'],
        ['with one as (select 1) delete from usage_buckets', 'can only read'],
        ['select 1; delete from usage_buckets', 'The query failed'],
        ['select * from request', 'The views are requests, prompts, toolCalls, sessions, tags.'],
      ]) {
        await expect(raw(ledger, text), text).rejects.toMatchObject({
          code: 'INVALID_INPUT',
          message: expect.stringContaining(message),
        })
      }
      await expect(ledger.query('select 1')).rejects.toThrow('A query is a function')
      await ledger.sync()
      expect(await ledger.query(() => ledger.usage())).toEqual(before)
      expect(await raw(ledger, '-- How many?\nselect count(*) as n from requests;')).toEqual([{ n: 4 }])
    })
  })
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('has the rows of the machine that pushed, but for the names of folders', async () => {
    const [ledger, database] = [await ledgerOn(FIXTURES), await server.createDatabase()]
    await ledger.sync()
    await ledger.push({ url: database, source: 'all' })
    const team = await openLedger({ database, timezone: 'UTC' })
    onTestFinished(() => team.close())
    for (const view of ['requests', 'prompts', 'toolCalls', 'sessions']) {
      const rowsOf = async (from) =>
        (await all(from, view)).map(({ project, worktree, user, machine, ...row }) => JSON.stringify(row)).sort()
      expect(await rowsOf(team)).toEqual(await rowsOf(ledger))
    }
  })
})
