import { openLedger } from '@interkit/stat-core/ledger'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { openStore, recordAll } from '../../test/store.ts'
import { trackModule } from './index.ts'

const observationsIn = (ledger) => ledger.query((db) => db.selectFrom('observations').selectAll().execute())
const AT = '2026-06-02T12:00:00.250Z'
const ROW = { metric: 'score', id: 'one', value: 0.1 + 0.2, at: AT, day: '2026-06-02', sessionId: 's1', bead: 'b-1' }

async function storeWithOne() {
  const store = await openStore()
  const labels = { id: 'one', observedAt: new Date(AT), sessionId: 's1', beadId: 'b-1', context: { variant: 'b' } }
  recordAll('score', [ROW.value], () => labels)
  await store.ledger.sync()
  return store
}

test("the ledger's queries reach observations", async () => {
  const { ledger } = await storeWithOne()
  expect(await observationsIn(ledger)).toEqual([{ ...ROW, context: '{"variant":"b"}' }])
})

describe.skipIf(lacksPostgres())("a team's queries", () => {
  const server = usePostgres()

  test('reach them once they are pushed', async () => {
    const database = await server.createDatabase()
    const withoutMetrics = await openLedger({ database: ':memory:' })
    await withoutMetrics.push({ url: database }).finally(withoutMetrics.close)
    const team = await openLedger({ database, modules: [trackModule], timezone: 'UTC' })
    onTestFinished(() => team.close())
    await expect(observationsIn(team)).rejects.toThrow('has no track data')

    const { ledger } = await storeWithOne()
    await ledger.push({ url: database, details: true })
    expect(await observationsIn(team)).toEqual(await observationsIn(ledger))
  })
})
