import { createPriceBook } from '../pricing/price-book.ts'
import type { Ledger, LedgerModule, LedgerOptions } from './contract.ts'
import { connect, IN_MEMORY } from './database/connect.ts'
import { createLedger } from './ledger.ts'
import { writeBatches } from './store/write.ts'

/**
 * A ledger in memory with a made-up month of work, the same every time. Its clock stands on the last day.
 *
 * @example
 * const ledger = await openDemoLedger()
 * const { rows } = await ledger.usage({ by: 'model' })
 * await ledger.close()
 */
export async function openDemoLedger<const TModules extends readonly LedgerModule[] = []>({
  modules,
}: Pick<LedgerOptions<TModules>, 'modules'> = {}): Promise<Ledger<TModules>> {
  const [{ DEMO_BEAD_PATTERN, DEMO_NOW, demoTranscripts }, { readFiles }] = await Promise.all([
    import('../sources/claude-code/demo/month.ts'),
    import('../memory/read-files.ts'),
  ])
  const connection = await connect(IN_MEMORY, modules)
  const prices = createPriceBook()
  writeBatches(connection, prices, [{ facts: readFiles(demoTranscripts()), cursors: [] }])
  for (const { demo, journal } of modules ?? []) {
    for (const [topic, entries] of Object.entries((await demo?.(DEMO_NOW)) ?? {})) {
      const store = await journal?.[topic]?.()
      store?.(connection, entries)
    }
  }
  return createLedger(connection, {
    database: IN_MEMORY,
    modules,
    prices,
    beadPattern: DEMO_BEAD_PATTERN,
    timezone: 'UTC',
    now: () => DEMO_NOW,
  })
}
