import { appendFileSync, mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../../../../../testing/files.ts'
import { at } from '../../../../../testing/lines.js'
import { forkedTree, transcriptTree } from '../../../test/arbitraries.ts'
import { ledgerOn, select, syncedLedger } from '../../../test/ledgers.ts'
import { step } from '../../../test/scenes.ts'
import { SUMMARY_VERSION } from '../../analysis/history.ts'
import { createPriceBook } from '../../index.ts'
import { demoTranscripts } from '../../sources/claude-code/demo/month.ts'
import { digest } from '../../support/digest.ts'

const reportsOf = async (ledger, filter) => [
  await ledger.tools(filter),
  await ledger.waste(filter),
  await ledger.fanout(filter),
]

function change({ database }, sql) {
  new Database(database).exec(sql).close()
}

const TWO_STEPS = { 's1.jsonl': step(0, { input: 1e6 }, ['Read', {}]) + step(3600, { input: 2e6 }) }

test('a kept summary stands in for the requests, until a filter cuts through its session', async () => {
  const ledger = await syncedLedger(TWO_STEPS)
  expect(select(ledger, 'select * from summaries')).toEqual([])
  expect((await ledger.waste()).costUsd).toBe(3)
  change(ledger, 'update requests set input_cost = input_cost * 10')
  expect((await ledger.waste()).costUsd).toBe(3)
  expect((await ledger.waste({ since: at(0) })).costUsd).toBe(3)
  expect((await ledger.waste({ since: at(1800) })).costUsd).toBe(20)
  expect((await ledger.waste({ model: 'haiku' })).costUsd).toBe(30)
  expect((await ledger.waste()).costUsd).toBe(3)
})

test('other prices make it stale', async () => {
  const ledger = await syncedLedger(TWO_STEPS)
  await ledger.waste()
  const prices = createPriceBook({ prices: { 'claude-haiku-4-5': { input: 2 } } })
  expect((await (await ledgerOn(ledger.folder, { database: ledger.database, prices })).waste()).costUsd).toBe(6)
})

test("a report does not wait for another program's write, and keeps nothing then", async () => {
  const ledger = await syncedLedger(TWO_STEPS)
  const writer = new Database(ledger.database).exec('begin immediate')
  expect((await ledger.waste()).costUsd).toBe(3)
  writer.close()
  expect(select(ledger, 'select * from summaries')).toEqual([])
})

test('whatever a sync brings, in whatever order, kept summaries give what fresh ones do', async () => {
  const property = fc.asyncProperty(fc.oneof(forkedTree, transcriptTree), fc.boolean(), async (tree, isReversed) => {
    const ledger = await ledgerOn(tempFolder())
    const files = isReversed ? Object.entries(tree).reverse() : Object.entries(tree)
    for (const half of [0, 1]) {
      for (const [path, text] of files) {
        const lines = text.split(/(?<=\n)/)
        const middle = lines.length >> 1
        mkdirSync(dirname(join(ledger.folder, path)), { recursive: true })
        appendFileSync(join(ledger.folder, path), (half ? lines.slice(middle) : lines.slice(0, middle)).join(''))
        await ledger.sync()
        const kept = await reportsOf(ledger)
        change(ledger, 'delete from summaries')
        expect(kept).toEqual(await reportsOf(ledger))
      }
    }
  })
  await fc.assert(property, { numRuns: 15 })
})

test('a change to what summaries hold comes with a new version', async () => {
  const ledger = await syncedLedger(Object.fromEntries([...demoTranscripts()].map(({ path, text }) => [path, text])))
  await reportsOf(ledger)
  const kept = digest(JSON.stringify(select(ledger, 'select summary from summaries order by analysis, session_id')))
  // If an analysis has changed since the last release, raise SUMMARY_VERSION before you copy the new digest here.
  expect({ version: SUMMARY_VERSION, kept }).toMatchInlineSnapshot(`
    {
      "kept": 4061326101507746,
      "version": 5,
    }
  `)
})
