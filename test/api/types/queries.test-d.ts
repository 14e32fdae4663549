import { openInterkit } from '@interkit/adapters-claude'
import { type Ledger, openLedger } from '@interkit/stat-core/ledger'
import { trackModule } from '@interkit/track-core/store'
import { expectTypeOf } from 'vitest'

const plain = await openLedger({ database: 'ledger.db' })
const costs = await plain.query((db) => db.selectFrom('requests').select(['model', 'costUsd']).execute())
expectTypeOf(costs).toEqualTypeOf<{ model: string; costUsd: number | null }[]>()
// @ts-expect-error The tables are not promised.
await plain.query((db) => db.selectFrom('usageBuckets').selectAll().execute())
// @ts-expect-error It only reads.
await plain.query((db) => db.deleteFrom('requests').execute())
// @ts-expect-error That view comes with a module.
await plain.query((db) => db.selectFrom('observations').selectAll().execute())

const tracked = await openLedger({ database: 'ledger.db', modules: [trackModule] })
const interkit = await openInterkit()
expectTypeOf(await tracked.query((db) => db.selectFrom('observations').select('value').execute())).toEqualTypeOf<
  { value: number }[]
>()
await interkit.ledger.query((db) => db.selectFrom('observations').select('value').execute())

// A module's views make a ledger no less of one.
export const ledgers: Ledger[] = [tracked, interkit.ledger]
interkit.ledger = plain
