import { expect, test } from 'vitest'
import { jsonl, reply } from '../../../testing/lines.js'
import { analyzeTranscripts } from '../src/index.ts'
import { readLimitNotice } from '../src/sources/claude-code/limit-notice.ts'
import { syncedLedger } from './ledgers.ts'

const at = (clock) => `2026-06-01T${clock}:00.000Z`
const said = (text) => [{ type: 'text', text }]
const request = (clock, options) => reply(clock, { input: 1, timestamp: at(clock), ...options })
const resets = (when) => `You've hit your session limit · resets ${when}`
const notice = (clock, when) => request(clock, { model: '<synthetic>', content: said(resets(`${when} (UTC)`)) })

test.for([
  [resets('4:30pm (Europe/Berlin)'), '2026-06-01T13:05:01Z', '2026-06-01T14:30Z'],
  [resets('12am (America/Los_Angeles) · progress saved'), '2026-06-01T05:00Z', '2026-06-01T07:00Z'],
  [resets('12:10pm (Asia/Calcutta)'), '2026-06-01T05:00Z', '2026-06-01T06:40Z'],
  [resets('4am (Europe/Berlin)'), '2026-03-29T00:00Z', '2026-03-29T02:00Z'],
  [resets('4am (Europe/Berlin)'), '2026-10-24T23:00Z', '2026-10-25T03:00Z'],
  ["You've hit your limit · resets 3pm (UTC)", '2026-06-01T13:00Z', '2026-06-01T15:00Z'],
  ['Claude AI usage limit reached|1780326000', '2026-06-01T13:00Z', '2026-06-01T15:00Z'],
  ["You've hit your limit · resets 9pm (UTC)", '2026-06-01T13:00Z', null],
  ["You've hit your weekly limit · resets 3pm (UTC)", '2026-06-01T13:00Z', null],
  [resets('3pm (Mars/Olympus)'), '2026-06-01T13:00Z', null],
  [resets('3pm'), '2026-06-01T13:00Z', null],
])('"%s", at %s, means %s', ([text, time, end]) => {
  const limit = readLimitNotice({ content: said(text) }, Date.parse(time))
  expect(limit?.resetsAt ?? null).toBe(end && Date.parse(end))
})

test('a stated end cuts blocks to the minute, in memory and in a ledger', async () => {
  const text = jsonl(
    ...['06:20', '09:49', '09:51', '13:00'].map((clock) => request(clock)),
    notice('13:01', '2:50pm'),
    // A model that quotes a notice has hit no limit.
    request('14:49', { content: said(resets('3pm (UTC)')) }),
    ...['14:51', '19:49', '19:52'].map((clock) => request(clock)),
  )
  const now = () => Date.parse(at('14:00'))
  const ledger = await syncedLedger({ 's1.jsonl': text }, { now })
  for (const reports of [ledger, analyzeTranscripts([{ path: 's1.jsonl', text }])]) {
    const { rows } = await reports.usage({ by: 'block' })
    expect(rows.map(({ key, requests }) => [key, requests])).toEqual([
      [at('06:00'), 2],
      [at('09:50'), 3],
      [at('14:50'), 2],
      [at('19:50'), 1],
    ])
  }
  expect((await ledger.usage({ by: 'block' })).openBlock).toMatchObject({ end: at('14:50'), minutesLeft: 50 })
})
