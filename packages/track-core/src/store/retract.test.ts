import { join } from 'node:path'
import { openLedger } from '@interkit/stat-core/ledger'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'
import { recordObservation } from '../index.ts'
import { trackModule } from './index.ts'

async function withTypo() {
  const store = await openStore()
  await store.track.define([PASS_RATE])
  recordAll('pass_rate', repeat([1], 30), (index) => ({ id: `run-${index}` }))
  recordAll('pass_rate', [100], () => ({ id: 'typo' }))
  expect(await store.statusOf('pass_rate')).toMatchObject({ status: 'yellow', outOfRange: 1 })
  return store
}

test('a typo is withdrawn, stays away, and its id takes the right value', async () => {
  const { home, ledger, track, statusOf } = await withTypo()
  const { path } = await ledger.backup({ file: join(home, 'earlier.db') })
  expect((await track.retract({ outOfRange: true, dryRun: true })).retracted).toMatchObject([{ id: 'typo' }])
  expect((await statusOf('pass_rate')).observations).toBe(31)

  await track.retract({ ids: ['typo'] })
  recordObservation({ metric: 'pass_rate', value: 100, id: 'typo' })
  await ledger.merge(path)
  expect(await statusOf('pass_rate')).toMatchObject({ status: 'green', observations: 30 })
  recordObservation({ metric: 'pass_rate', value: 1, id: 'typo' })
  expect(await statusOf('pass_rate')).toMatchObject({ status: 'green', observations: 31 })
})

test('an id that is unknown, or in two metrics, withdraws nothing', async () => {
  const { track, statusOf } = await withTypo()
  recordObservation({ metric: 'pass_rtae', value: 1, id: 'typo' })
  await statusOf('pass_rate')
  await expect(track.retract({ ids: ['run-1', 'nope'] })).rejects.toThrow('No observation has the id "nope"')
  await expect(track.retract({ ids: ['typo'] })).rejects.toThrow('is an id in pass_rate and pass_rtae')
  await expect(track.retract({ since: '7d' })).rejects.toThrow('Say what to withdraw')
  await track.retract({ metric: 'pass_rtae' })
  expect((await track.status()).metrics).toMatchObject([{ name: 'pass_rate', observations: 31 }])
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('loses what any machine retracts, whoever sends it again, and learns of acknowledgements', async () => {
    const url = await server.createDatabase()
    await (await withTypo()).ledger.push({ url })
    const team = await openLedger({ database: url, modules: [trackModule] })
    onTestFinished(() => team.close())
    const inTeam = async () => (await team.modules.track.status()).metrics[0]

    const other = await openStore()
    await other.track.retractListed((await team.modules.track.retract({ ids: ['typo'], dryRun: true })).retracted)
    await other.ledger.push({ url })
    expect(await inTeam()).toMatchObject({ status: 'green', observations: 30 })

    const { ledger, track } = await withTypo()
    await ledger.push({ url })
    expect(await inTeam()).toMatchObject({ status: 'green', observations: 30 })

    recordAll('pass_rate', repeat([0], 10))
    await ledger.sync()
    await ledger.push({ url })
    expect((await inTeam()).regressed).toBe(true)
    await track.acknowledge('pass_rate')
    await ledger.push({ url })
    expect((await inTeam()).regressed).toBe(false)
  })
})
