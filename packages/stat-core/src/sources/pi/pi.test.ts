import { expect, test } from 'vitest'
import { writeTree } from '../../../../../testing/files.ts'
import { jsonl } from '../../../../../testing/lines.js'
import { requestsBy, requestsIn, syncedHome } from '../../../test/recordings.ts'

const pathOf = (id) => `.pi/agent/sessions/--work--/2026-06-01T10-00-00-000Z_${id}.jsonl`
const at = (second) => new Date(Date.UTC(2026, 5, 1, 10, 0, second)).toISOString()
const header = (id) => ({ type: 'session', id, timestamp: at(0), cwd: '/work' })
const usage = (output, more) => ({ input: 100, output, cacheRead: 0, cacheWrite: 0, ...more })
const entry = (second, type, more) => ({ type, id: `e${second}`, timestamp: at(second), ...more })
const said = (second, more) =>
  entry(second, 'message', { message: { role: 'assistant', model: 'gpt-5.5', usage: usage(second), ...more } })
const session = (...entries) => syncedHome({ [pathOf('a')]: jsonl(header('a'), ...entries) })

test('two sessions do not share a request because a local server repeats its ids', async () => {
  const files = ['a', 'b'].map((id, index) => [
    pathOf(id),
    jsonl(header(id), said(index + 1, { responseId: 'chatcmpl-7' })),
  ])
  expect(await requestsBy(await syncedHome(Object.fromEntries(files)), 'session')).toEqual({ a: 1, b: 1 })
})

test('a file of the first format counts once after pi has given its entries ids', async () => {
  const ledger = await session({ ...said(1), id: undefined })
  expect(requestsIn(ledger)).toEqual([[100, 1, 0]])
  writeTree(ledger.folder, { [pathOf('a')]: jsonl({ ...header('a'), version: 3 }, said(1), said(2)) })
  await ledger.sync()
  expect(requestsIn(ledger)).toEqual([1, 2].map((output) => [100, output, 0]))
})

test('usage outside replies counts, under a model only where that is known', async () => {
  const ledger = await session(
    said(1, { model: 'auto', responseModel: 'gpt-5.5' }),
    entry(2, 'branch_summary', { usage: usage(2) }),
    entry(3, 'usage', { model: 'claude-sonnet-4-5', usage: usage(3, { cacheWrite: 50, cacheWrite1h: 20 }) }),
    entry(4, 'compaction', { fromHook: true, usage: usage(4) }),
    entry(5, 'message', { message: { role: 'toolResult', usage: usage(5) } }),
  )
  expect(await requestsBy(ledger, 'model')).toEqual({ 'gpt-5.5': 2, 'claude-sonnet-4-5-20250929': 1, unknown: 2 })
  expect((await ledger.usage()).totals).toMatchObject({ cacheWrite5mTokens: 30, cacheWrite1hTokens: 20 })
})

test('what left no usage is flagged, unless it was refused', async () => {
  const none = usage(0, { input: 0 })
  const ledger = await session(
    entry(1, 'compaction'),
    said(2, { stopReason: 'aborted', usage: none }),
    said(3, { stopReason: 'error', usage: none, content: [] }),
    said(4, { stopReason: 'aborted' }),
    said(5, { usage: usage('many') }),
  )
  expect(await ledger.usage()).toMatchObject({
    totals: { requests: 1, incompleteRequests: 1 },
    unloggedRequests: 2,
    damagedLines: 1,
  })
})

const delegated = (results, more) => ({ role: 'toolResult', toolName: 'subagent', details: { results }, ...more })
const scout = (output, ...more) => ({ agent: 'scout', messages: [said(output, { model: 'gpt-5.4' }).message, ...more] })

test('subagents count once, side by side and nested, and leave the main thread its model', async () => {
  const results = [scout(2), scout(3, delegated([scout(4)])), { agent: 'unstarted', messages: [] }]
  const ledger = await session(
    said(1),
    entry(5, 'message', { message: delegated(results, { usage: usage(9) }) }),
    entry(6, 'compaction', { usage: usage(6) }),
  )
  expect(await requestsBy(ledger, 'agent')).toEqual({ main: 2, scout: 3 })
  expect(await requestsBy(ledger, 'model')).toEqual({ 'gpt-5.5': 2, 'gpt-5.4': 3 })
  expect((await ledger.usage()).missingSubagents).toBe(0)
})

test('subagents nested without end are damage', async () => {
  let message = delegated([scout(1)])
  for (let level = 2; level <= 40; level++) message = delegated([scout(level, message)])
  const ledger = await session(entry(1, 'message', { message }))
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 32 }, damagedLines: 1 })
})
