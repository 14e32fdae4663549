import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { dump, select } from '../../../test/ledgers.ts'
import {
  filesOf,
  ledgerAt,
  OPENCODE_DB,
  openCodeDatabase,
  requestsBy,
  requestsIn,
  syncedHome,
} from '../../../test/recordings.ts'
import { linesOfDatabase } from './database.ts'

const START = Date.UTC(2026, 5, 1)
const tokens = (output, more) => ({ input: 100, output, reasoning: 5, cache: { read: 0, write: 0 }, ...more })

/** The real tables, empty. */
async function opened(home = tempFolder()) {
  const database = openCodeDatabase(join(home, OPENCODE_DB))
  database.exec('delete from part; delete from message; delete from session')
  let clock = START
  const put = (table, row) => {
    const all = { ...row, time_created: row.time_created ?? START, time_updated: ++clock }
    const columns = Object.keys(all)
    database.prepare(`replace into ${table} (${columns}) values (${columns.map((name) => `@${name}`)})`).run(all)
  }
  const session = (id, more) =>
    put('session', {
      id,
      project_id: 'p',
      slug: id,
      directory: '/work',
      title: 'New session - 1',
      version: '1.19.5',
      ...more,
    })
  function reply(session_id, second, more, parts = []) {
    const [id, created] = [`${session_id}${second}`, START + second * 1000]
    const data = JSON.stringify({
      role: 'assistant',
      modelID: 'gpt-5.5',
      time: { created },
      tokens: tokens(second),
      ...more,
    })
    put('message', { id, session_id, time_created: created, data })
    for (const [index, part] of parts.entries())
      put('part', { id: id + index, message_id: id, session_id, data: JSON.stringify(part) })
  }
  const ledger = await ledgerAt(home)
  const usage = () => ledger.sync().then(() => ledger.usage())
  return { database, ledger, put, session, reply, usage }
}

test('a sync reads only the sessions that changed, and keeps those that were deleted', async () => {
  const { database, ledger, session, reply, usage } = await opened()
  for (const id of ['a', 'b']) session(id)
  reply('a', 1)
  reply('b', 2, { tokens: tokens(0, { input: 0, reasoning: 0 }) }, [{ type: 'step-start' }])
  expect(await usage()).toMatchObject({ totals: { requests: 1 }, unloggedRequests: 0 })

  reply('b', 2)
  const read = []
  for await (const line of linesOfDatabase(database.name, select(ledger, 'select state from sources')[0].state))
    read.push(JSON.parse(line).session?.id)
  expect(read.filter(Boolean)).toEqual(['b'])

  database.exec("delete from message where session_id = 'a'; delete from session where id = 'a'; vacuum")
  await ledger.sync()
  expect(await requestsBy(ledger, 'session')).toEqual({ a: 1, b: 1 })
})

test('the move from files to the database counts nothing twice', async () => {
  const files = filesOf('opencode-files')
  const before = dump(await syncedHome(files))
  const { ledger, put, session } = await opened(writeTree(tempFolder(), files))
  for (const [path, text] of Object.entries(files)) {
    const { id, sessionID: session_id, messageID: message_id, ...data } = JSON.parse(text)
    const { title, version, directory, parentID = null, time } = data
    if (path.includes('/session/'))
      session(id, { title, version, directory, parent_id: parentID, time_created: time.created })
    else if (message_id === undefined) put('message', { id, session_id, data: JSON.stringify(data) })
    else put('part', { id, session_id, message_id, data: JSON.stringify(data) })
  }
  expect(await ledger.sync()).toMatchObject({ filesRead: 3 })
  expect(dump(ledger)).toEqual(before)
})

test.each([
  ['1.19.5', 'gpt-5.5', 115, 15],
  ['1.19.5', 'gpt-5.5', undefined, 15],
  ['1.2.0', 'gpt-5.5', 110, 10],
  ['1.1.53', 'gpt-5.5', undefined, 10],
  ['1.1.53', 'gemini-2.5-pro', undefined, 15],
])('reasoning counts once in %s, for %s with a total of %s', async (version, modelID, total, outputTokens) => {
  const { session, reply, usage } = await opened()
  session('a', { version })
  reply('a', 1, { modelID, tokens: tokens(10, { total }) })
  expect((await usage()).totals).toMatchObject({ outputTokens })
})

test("each step of a message counts, and a subagent's subagent belongs to the first session", async () => {
  const { ledger, session, reply } = await opened()
  session('a')
  session('b', { parent_id: 'a' })
  session('c', { parent_id: 'b' })
  reply(
    'c',
    2,
    { agent: 'explore' },
    [1, 2].map((output) => ({ type: 'step-finish', tokens: tokens(output) })),
  )
  await ledger.sync()
  expect(requestsIn(ledger)).toEqual([6, 7].map((output) => [100, output, 0]))
  expect(select(ledger, 'select session_id, agent, parent_agent_id from agent_runs')).toEqual([
    { session_id: 'a', agent: 'explore', parent_agent_id: 'b' },
  ])
})

test('a reply that was cut off is flagged, and one that was refused is not', async () => {
  const { session, reply, usage } = await opened()
  const ended = (second, name) => ({
    tokens: {},
    error: { name },
    time: { created: START + second, completed: START + 9 },
  })
  session('a')
  reply('a', 1, ended(1, 'MessageAbortedError'))
  reply('a', 2, { tokens: {} }, [{ type: 'step-start' }])
  reply('a', 3, ended(3, 'APIError'))
  expect(await usage()).toMatchObject({ totals: { requests: 0 }, unloggedRequests: 2 })
})

test('damaged rows, and replies in a table that is not read, are told of in every sync', async () => {
  const { put, session, reply, usage } = await opened()
  for (const id of ['a', 'b', 'c']) session(id)
  put('message', { id: 'm', session_id: 'a', data: '{"role":' })
  put('session_message', { id: 'm', session_id: 'c', type: 'assistant', seq: 1, data: '{}' })
  expect(await usage()).toMatchObject({ damagedLines: 2 })
  reply('b', 1)
  expect(await usage()).toMatchObject({ totals: { requests: 1 }, damagedLines: 2 })
})

test('a file that is no database is listed', async () => {
  const ledger = await syncedHome({ [OPENCODE_DB]: 'text' })
  expect((await ledger.sync()).unreadable).toEqual([
    { path: join(ledger.folder, OPENCODE_DB), reason: 'file is not a database' },
  ])
})

test('OPENCODE_DB may name a database elsewhere', async () => {
  const { name } = openCodeDatabase(join(tempFolder(), 'opencode-work.db'))
  const ledger = await ledgerAt(tempFolder(), { OPENCODE_DB: name })
  await ledger.sync()
  expect(await requestsBy(ledger, 'source')).toEqual({ opencode: 8 })
})

test('reading a database does not make it due again', async () => {
  const { ledger, session, reply } = await opened()
  session('a')
  reply('a', 1)
  expect(await ledger.sync()).toMatchObject({ filesRead: 1 })
  expect(await ledger.sync()).toMatchObject({ filesRead: 0 })
})
