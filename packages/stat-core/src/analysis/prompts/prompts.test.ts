import { readFileSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { at, jsonl, prompt } from '../../../../../testing/lines.js'
import { syncedLedger } from '../../../test/ledgers.ts'
import { step } from '../../../test/scenes.ts'

const ask = (text, second) => jsonl(prompt(text, { uuid: `p${second}`, timestamp: at(second) }))

test('prompts say why they were dear, and show their words only while the transcript exists', async () => {
  const ledger = await syncedLedger({
    'app/s1.jsonl': [
      step(0, { input: 1e6 }),
      ask(
        '<command-message>plan</command-message>\n<command-name>/plan</command-name>\n<command-args>zebras</command-args>',
        1,
      ),
      step(2, { write5m: 400_000 }),
      ask('Give me a short\n PR description', 1000),
      step(1001, { write5m: 480_000 }),
      jsonl({ type: 'ai-title', aiTitle: 'Early zebras' }, { type: 'ai-title', aiTitle: 'Counting zebras' }),
    ].join(''),
  })
  expect(await ledger.prompts()).toMatchObject({
    costUsd: 1.1,
    withoutPromptUsd: 1,
    rows: [
      {
        text: 'Give me a short PR description',
        sessionTitle: 'Counting zebras',
        costUsd: 0.6,
        rebuildCostUsd: 0.46,
        reasons: ['cache-rebuilt', 'large-context'],
      },
      { text: '/plan zebras', at: at(1), requests: 1, reasons: ['large-context'] },
    ],
  })
  expect(await ledger.sessionLabels(['s1', 'gone'])).toEqual([
    { sessionId: 's1', title: 'Counting zebras', project: '/code/app', startedAt: at(0) },
  ])

  rmSync(ledger.folder, { recursive: true })
  expect((await ledger.prompts({ limit: 1 })).rows).toMatchObject([{ text: null, sessionTitle: null, costUsd: 0.6 }])
  await ledger.close()
  expect(readFileSync(ledger.database, 'latin1')).not.toMatch(/zebras|PR description/)
})
