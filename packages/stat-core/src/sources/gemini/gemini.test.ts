import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../../testing/files.ts'
import { jsonl } from '../../../../../testing/lines.js'
import { requestsBy, requestsIn, syncedHome } from '../../../test/recordings.ts'

const CHAT = '.gemini/tmp/app/chats/session-2026-06-01T10-00-abc.jsonl'
const timestamp = '2026-06-01T10:00:01.000Z'
const header = { sessionId: 'abc', projectHash: 'f00', startTime: '2026-06-01T10:00:00.000Z' }
const said = (id, output, more) => ({
  ...{ id, timestamp, type: 'gemini', model: 'gemini-2.5-pro' },
  ...{ tokens: { input: 100, cached: 60, output, thoughts: 1, tool: 5 }, ...more },
})

test('what a rewind or a new list of messages takes away still counts, once', async () => {
  const lines = [
    header,
    said('a', 10),
    said('b', 20),
    { $rewindTo: 'b' },
    { $set: { messages: [said('a', 10), said('c', 30)] } },
  ]
  expect(requestsIn(await syncedHome({ [CHAT]: jsonl(...lines) }))).toEqual(
    [11, 21, 31].map((output) => [45, output, 60]),
  )
})

test('an older chat counts once as it is rewritten, moved and turned into a journal', async () => {
  const path = CHAT.replace('/app/', '/f00/').slice(0, -1)
  const document = (...messages) => JSON.stringify({ ...header, messages }, null, 2)
  const ledger = await syncedHome({ [path]: document(said('a', 10)) })
  writeTree(ledger.folder, { [path]: document(said('a', 10), said('b', 20)) })
  await ledger.sync()
  expect(await requestsBy(ledger, 'project')).toEqual({ f00: 2 })

  const journal = jsonl(header, said('a', 10), said('b', 20), said('c', 30))
  writeTree(ledger.folder, { [CHAT]: journal, '.gemini/tmp/app/.project_root': '/work/app\n' })
  await ledger.sync()
  expect(await requestsBy(ledger, 'project')).toEqual({ '/work/app': 3 })
})

test('a reply without counts is flagged until they come', async () => {
  const ledger = await syncedHome({ [CHAT]: jsonl(header, said('a', 0, { tokens: null })) })
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 0 }, unloggedRequests: 1 })
  appendFileSync(join(ledger.folder, CHAT), jsonl(said('a', 10)))
  await ledger.sync()
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 1 }, unloggedRequests: 0 })
})

test('a report that holds its work says that routing is left out, and no other does', async () => {
  const ledger = await syncedHome({ [CHAT]: jsonl(header, said('a', 10)) })
  for (const report of [await ledger.usage(), await ledger.report()]) expect(report.unloggedRouting).toEqual(['gemini'])
  expect((await ledger.usage({ source: 'codex' })).unloggedRouting).toEqual([])
  expect((await ledger.usage({ since: '2026-06-03' })).unloggedRouting).toEqual([])
})

test('an empty reply has the model before it, a search is flagged, and a bad count is damage', async () => {
  const toolCalls = [{ id: 't', name: 'google_web_search', status: 'success' }]
  const lines = [header, said('a', 10, { toolCalls }), said('b', 0, { model: undefined }), said('c', -1)]
  const ledger = await syncedHome({ [CHAT]: jsonl(...lines) })
  expect(await requestsBy(ledger, 'model')).toEqual({ 'gemini-2.5-pro': 2 })
  expect(await ledger.usage()).toMatchObject({ unloggedRequests: 1, damagedLines: 1 })
})
