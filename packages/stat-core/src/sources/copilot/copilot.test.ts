import { expect, test } from 'vitest'
import { writeTree } from '../../../../../testing/files.ts'
import { jsonl } from '../../../../../testing/lines.js'
import { requestsBy, requestsIn, syncedHome } from '../../../test/recordings.ts'

const EVENTS = '.copilot/session-state/s/events.jsonl'
let events = 0
const event = (type, data = {}) => ({
  type,
  data,
  id: `e${++events}`,
  timestamp: new Date(Date.UTC(2026, 5, 1, 10, 0, events)),
})
const start = event('session.start', { sessionId: 's', context: { cwd: '/work', branch: 'fix' } })
const record = (outputTokens, more) =>
  event('session.usage_record', { usage: { model: 'gpt-5.5', inputTokens: 100, outputTokens, ...more } })
const said = (outputTokens, more) => event('assistant.message', { model: 'gpt-5.5', outputTokens, ...more })
const exit = (count, inputTokens, outputTokens) =>
  event('session.shutdown', {
    modelMetrics: { 'gpt-5.5': { requests: { count }, usage: { inputTokens, outputTokens } } },
  })
const session = (...lines) => syncedHome({ [EVENTS]: jsonl(start, ...lines) })

test('requests that a rewind cuts from the file stay', async () => {
  const first = record(1)
  const ledger = await session(first, record(2))
  writeTree(ledger.folder, { [EVENTS]: jsonl(start, first, event('session.snapshot_rewind'), record(3)) })
  await ledger.sync()
  expect(await requestsBy(ledger, 'branch')).toEqual({ fix: 3 })
})

test('the input count includes both kinds of cache', async () => {
  const ledger = await session(record(1, { cacheReadTokens: 60, cacheWriteTokens: 30, cacheTtlSeconds: 3600 }))
  expect((await ledger.usage()).totals).toMatchObject({ inputTokens: 10, cacheReadTokens: 60, cacheWrite1hTokens: 30 })
})

test('a compaction counts once if it also has a record, and is flagged if it has no counts', async () => {
  const ledger = await session(
    record(1, { interactionType: 'conversation-compaction' }),
    event('session.compaction_complete', { compactionTokensUsed: { inputTokens: 100, outputTokens: 1 } }),
    event('session.compaction_complete', { success: true }),
  )
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 1 }, unloggedRequests: 1 })
})

test('a turn that is interrupted is flagged, and one that is refused is not', async () => {
  const turn = () => event('assistant.turn_start')
  const ledger = await session(turn(), event('abort'), turn(), event('session.error'), exit(0, 0, 0))
  expect(await ledger.usage()).toMatchObject({ totals: { requests: 0 }, unloggedRequests: 1 })
})

test.each([
  ['run on', [said(1), exit(1, 100, 1), event('session.resume'), said(2), exit(2, 300, 3)], [100, 1, 200, 2]],
  ['begin again', [said(1), exit(1, 100, 1), event('session.resume'), said(2), exit(1, 200, 2)], [100, 1, 200, 2]],
  ['are repeated', [said(1), exit(1, 100, 1), event('session.resume'), exit(1, 100, 1)], [100, 1]],
  ['do not divide', [said(1), said(2), exit(2, 101, 3)], [51, 1, 50, 2]],
  ['have more requests than replies', [said(4), exit(2, 100, 6)], [50, 1, 50, 5]],
  ['name the model otherwise', [said(4, { model: 'auto' }), exit(1, 100, 4)], [100, 4]],
  [
    'follow a reply in pieces',
    [said(undefined, { apiCallId: 'x' }), said(4, { apiCallId: 'x' }), exit(1, 100, 4)],
    [100, 4],
  ],
])("an older client's totals that %s", async (_, lines, inputsAndOutputs) => {
  const ledger = await session(...lines)
  expect(requestsIn(ledger).flatMap((counts) => counts.slice(0, 2))).toEqual(inputsAndOutputs)
  expect((await ledger.usage()).totals).toMatchObject({ incompleteRequests: 0, unpricedRequests: 0 })
})

test('requests count in the folder that the session was resumed in, or changed to', async () => {
  const ledger = await session(
    record(1),
    event('session.resume', { context: { cwd: '/other' } }),
    record(2),
    event('session.context_changed', { cwd: '/work' }),
    record(3),
  )
  expect(await requestsBy(ledger, 'project')).toEqual({ '/work': 2, '/other': 1 })
})
