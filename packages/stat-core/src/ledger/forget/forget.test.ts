import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../../testing/files.ts'
import { OLD_DATABASE } from '../../../../../testing/interstat.ts'
import { at, costState, jsonl, prompt, reply, toolResult, toolUse } from '../../../../../testing/lines.js'
import { forkedTree } from '../../../test/arbitraries.ts'
import { dump, select, syncedLedger } from '../../../test/ledgers.ts'
import { interstatModule } from '../../interstat/index.ts'

const DAY = 86_400
const inSession = (sessionId, lines, rest = {}) => jsonl(...lines.map((line) => ({ ...line, sessionId, ...rest })))
const total = (inputTokens) => costState({ 'claude-haiku-4-5-20251001': { inputTokens } })
const bytesOf = ({ database }) =>
  readdirSync(dirname(database))
    .filter((name) => name !== 'backups' && !name.endsWith('-shm'))
    .map((name) => readFileSync(join(dirname(database), name), 'latin1'))
    .join('')
const tokensBySession = (ledger) =>
  Object.fromEntries(
    select(
      ledger,
      'select session_id, sum(input_tokens) as tokens from requests join runs on id = run_id group by 1',
    ).map(Object.values),
  )
const gaps = (ledger) => select(ledger, 'select session_id, input_tokens from unattributed').map(Object.values)

const HISTORY = [prompt('Start', { uuid: 'first' }), reply('a', { input: 100, timestamp: at(1) })]
const forkOf = (id, requestSessionId, lines = HISTORY) =>
  inSession(id, lines, { requestSessionId }) + inSession(id, [reply(id, { input: 7, timestamp: at(9) }), total(112)])
const ORIGINAL = { 'app/original.jsonl': inSession('original', [...HISTORY, total(105)]) }

test.each([
  ['marked', 'original'],
  ['unmarked', undefined],
])('a %s fork neither brings its original back nor shows it as unattributed', async (_, mark) => {
  const ledger = await syncedLedger({ ...ORIGINAL, 'app/sooner.jsonl': forkOf('sooner', mark) })
  expect(gaps(ledger)).toEqual([['original', 5]])
  expect(await ledger.forget({ session: 'orig' })).toMatchObject({ removed: { requests: 1 }, forks: ['sooner'] })
  appendFileSync(join(ledger.folder, 'app/sooner.jsonl'), inSession('sooner', [total(120)]))
  writeTree(ledger.folder, { 'app/tardy.jsonl': forkOf('tardy', mark) })
  await ledger.sync()
  expect(tokensBySession(ledger)).toEqual({ sooner: 7, tardy: 7 })
  expect(gaps(ledger)).toEqual([])
  expect(bytesOf(ledger)).not.toContain('original')
})

test.each([['original'], [undefined]])('forgetting a fork leaves its original as it was', async (mark) => {
  const ledger = await syncedLedger({ ...ORIGINAL, 'app/sooner.jsonl': forkOf('sooner', mark) })
  await ledger.forget({ session: 'sooner' })
  const more = inSession('original', [reply('b', { input: 10, timestamp: at(20) }), total(118)])
  appendFileSync(join(ledger.folder, 'app/original.jsonl'), more)
  appendFileSync(join(ledger.folder, 'app/sooner.jsonl'), '\n')
  await ledger.sync()
  expect(tokensBySession(ledger)).toEqual({ original: 110 })
  expect(gaps(ledger)).toEqual([['original', 8]])
  expect(bytesOf(ledger)).not.toContain('sooner')
})

test('a forgotten session that goes on stays out, and its file is opened only when it changes', async () => {
  const ledger = await syncedLedger(ORIGINAL)
  await ledger.forget({ project: 'app' })
  expect((await ledger.sync()).filesRead).toBe(0)
  const later = [
    reply('b', { input: 9, content: [toolUse(1, 'Read')] }),
    toolResult(1, 'No /code/app', { isError: true }),
  ]
  for (const line of later) {
    appendFileSync(join(ledger.folder, 'app/original.jsonl'), inSession('original', [line]))
    expect((await ledger.sync()).filesRead).toBe(1)
  }
  writeTree(ledger.folder, {
    'app/tardy.jsonl': forkOf(
      'tardy',
      undefined,
      later.map((line) => ({ ...line, cwd: '/x' })),
    ),
  })
  await ledger.sync()
  expect(tokensBySession(ledger)).toEqual({ tardy: 7 })
  expect(bytesOf(ledger)).not.toMatch(/original|\/code\/app/)
})

test('the other sessions keep their requests, whatever is read again or merged afterwards', async () => {
  await fc.assert(
    fc.asyncProperty(forkedTree, fc.nat(1), async (tree, choice) => {
      const [ledger, other] = [await syncedLedger(tree), await syncedLedger(tree)]
      const before = tokensBySession(ledger)
      const session = Object.keys(before).at(-choice)
      const { [session]: _, ...expected } = before
      await ledger.forget({ session })
      expect(tokensBySession(ledger)).toEqual(expected)
      rmSync(ledger.folder, { recursive: true })
      writeTree(join(ledger.folder, 'moved'), tree)
      await ledger.sync()
      await ledger.merge(other.database)
      expect(tokensBySession(ledger)).toEqual(expected)
      expect(JSON.stringify(dump(ledger))).not.toContain(`\\"${session}\\"`)
      for (const opened of [ledger, other]) await opened.close()
    }),
    { numRuns: 25 },
  )
}, 60_000)

test('a merge passes on what was forgotten, but removes nothing', async () => {
  const [forgetful, holder, fresh] = [
    await syncedLedger(ORIGINAL),
    await syncedLedger(ORIGINAL),
    await syncedLedger({}),
  ]
  await forgetful.forget({ session: 'original' })
  expect((await holder.merge(forgetful.database)).forgottenThere).toEqual(['original'])
  appendFileSync(join(holder.folder, 'app/original.jsonl'), inSession('original', [reply('b', { input: 9 })]))
  await holder.sync()
  expect(tokensBySession(holder)).toEqual({ original: 109 })
  await fresh.merge(forgetful.database)
  await fresh.merge(holder.database)
  expect(tokensBySession(fresh)).toEqual({})
})

test('only sessions that lie within the filter go, and a dry run says the same and removes nothing', async () => {
  const days = (id, ...numbers) =>
    inSession(
      id,
      numbers.map((day) => reply(id + day, { input: 1, timestamp: at(day * DAY) })),
    )
  const ledger = await syncedLedger({
    'app/early.jsonl': days('early', 0),
    'app/idle.jsonl': inSession('idle', [prompt('Hello')]),
    'app/long.jsonl': days('long', 0, 5),
    'app/late.jsonl': days('late', 5),
  })
  const before = dump(ledger)
  const preview = await ledger.forget({ until: '2026-06-02', dryRun: true })
  expect(dump(ledger)).toEqual(before)
  expect(preview).toMatchObject({ sessions: [{ id: 'early' }, { id: 'idle' }], partlySelected: [{ id: 'long' }] })
  expect(await ledger.forget({ until: '2026-06-02' })).toEqual({ ...preview, dryRun: false })
  expect(tokensBySession(ledger)).toEqual({ long: 2, late: 1 })
})

test.each([
  undefined,
  {},
  { dryRun: true },
  { timezone: 'UTC' },
  { since: '' },
  { since: ' ' },
  { since: '', project: 'app' },
  { project: ' ' },
  { since: '2020-01-01', projct: 'app' },
])('%j is refused', async (options) => {
  const ledger = await syncedLedger(ORIGINAL)
  await expect(ledger.forget(options)).rejects.toMatchObject({ code: 'INVALID_INPUT' })
  expect(tokensBySession(ledger)).toEqual({ original: 100 })
})

test('imported history goes by its time, and neither an import nor a merge brings it back', async () => {
  const [ledger, other] = await Promise.all([0, 1].map(() => syncedLedger({}, { modules: [interstatModule] })))
  for (const { modules } of [ledger, other]) await modules.interstat.importDatabase(OLD_DATABASE)
  const rows = () =>
    ['interstat_runs', 'interstat_tool_events', 'routing_decisions'].map(
      (table) => select(ledger, `select * from ${table}`).length,
    )
  const [importedRuns, importedToolEvents, routingDecisions] = rows()
  expect((await ledger.forget({ project: 'app' })).removed.importedRuns).toBe(0)
  expect((await ledger.forget({ since: '2000-01-01' })).removed).toMatchObject({
    importedRuns,
    importedToolEvents,
    routingDecisions,
  })
  const { runs } = await ledger.modules.interstat.importDatabase(OLD_DATABASE)
  expect(runs.skipped.map(({ reason }) => reason)).toContain('forgotten')
  await ledger.merge(other.database)
  expect(rows()).toEqual([0, 0, 0])
})

test('a module that cannot forget is named, and a forget that failed halfway is finished by the next', async () => {
  let calls = 0
  const notes = {
    name: 'notes',
    migrations: ['create table notes (text)'],
    open: () => null,
    afterForget: async () => expect(++calls, 'The first call fails').toBe(2),
  }
  const ledger = await syncedLedger(ORIGINAL, { modules: [notes], backups: {} })
  await expect(ledger.forget({ session: 'original' })).rejects.toThrow('The first call fails')
  expect(bytesOf(ledger)).toContain('original')
  expect((await ledger.forget({ session: 'original' })).modulesLeftOut).toEqual(['notes'])
  expect(bytesOf(ledger)).not.toContain('original')
  await ledger.forget({ session: 'original' })
  expect(calls).toBe(2)
})
