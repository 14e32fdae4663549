import { countTranscripts, createPriceBook, InterkitError, type Usage } from '@interkit/stat-core'
import {
  type InterstatImportCounts,
  type InterstatQueries,
  type InterstatTally,
  recordRoutingDecision,
} from '@interkit/stat-core/interstat'
import { appendToJournal, interkitHome } from '@interkit/stat-core/journal'
import { type Evidence, type ImportTally, openLedger, type UsageReport } from '@interkit/stat-core/ledger'
import { quantile, wilsonInterval } from '@interkit/stat-core/statistics'
import { expectTypeOf } from 'vitest'

const book = createPriceBook({ prices: { mine: { input: 1, output: 5 } } })
expectTypeOf(countTranscripts([{ path: 'a.jsonl', text: '' }], book).totals).toEqualTypeOf<Usage>()
// @ts-expect-error It takes texts, and reads no file.
countTranscripts(['a.jsonl'])
// An unknown price is never zero, so a caller has to handle it.
expectTypeOf(book.price).returns.extract<null>().toBeNull()
// @ts-expect-error The codes are a closed set.
new InterkitError('OOPS', 'message')

expectTypeOf(quantile(new Float64Array(), 0.5)).toEqualTypeOf<number | null>()
expectTypeOf(wilsonInterval(1, 2)).toEqualTypeOf<{ lower: number | null; upper: number | null }>()

expectTypeOf(interkitHome(process.env)).toBeString()
// @ts-expect-error Entries are objects.
appendToJournal('journal', 'notes', ['text'])

const ledger = await openLedger({ database: 'ledger.db', transcripts: ['projects'], prices: book })
expectTypeOf(await ledger.usage({ by: 'model', since: new Date(), until: '2026-06-01' })).toEqualTypeOf<UsageReport>()
expectTypeOf((await ledger.waste()).findings[0].evidence).toEqualTypeOf<Evidence[]>()
// @ts-expect-error There is no such grouping.
await ledger.usage({ by: 'colour' })
// @ts-expect-error A model is named by text.
await ledger.usage({ model: 5 })
// @ts-expect-error A ledger needs a database.
await openLedger({})

declare const interstat: InterstatQueries
// The mode decides the result's type.
expectTypeOf((await interstat.costQuery('by-bead'))[0].bead_id).toExtend<string | null>()
expectTypeOf(await interstat.costQuery('baseline')).not.toExtend<unknown[]>()
expectTypeOf((await interstat.failureQuery('raw', { session: 's1' }))[0].imported).toBeBoolean()
// @ts-expect-error That is a mode of `failureQuery`.
await interstat.costQuery('by-tool')
expectTypeOf((await interstat.importDatabase('metrics.db')).runs).toEqualTypeOf<InterstatTally>()
expectTypeOf<InterstatTally>().toEqualTypeOf<InterstatImportCounts>()
expectTypeOf<InterstatTally>().toExtend<ImportTally>()
expectTypeOf(recordRoutingDecision).returns.toEqualTypeOf<{ ok: true } | { ok: false; reason: string }>()
