import { createPriceBook } from '../pricing/price-book.ts'
import { connect, IN_MEMORY } from './database/connect.ts'
import { createLedger, type Ledger } from './ledger.ts'
import { writeBatches } from './store/write.ts'

/** A ledger in memory with a made-up month of work, the same every time. Its clock stands on the last day. */
export async function openDemoLedger(): Promise<Ledger> {
  const [{ DEMO_NOW, demoTranscripts }, { readFiles }] = await Promise.all([
    import('../demo/month.ts'),
    import('../transcript/read-files.ts'),
  ])
  const connection = await connect(IN_MEMORY)
  const prices = createPriceBook()
  writeBatches(connection, prices, [{ facts: readFiles(demoTranscripts()), cursors: [] }])
  return createLedger(connection, { database: IN_MEMORY, prices, timezone: 'UTC', now: () => DEMO_NOW })
}
