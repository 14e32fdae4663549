import { openLedger } from '@interkit/stat-core/ledger'
import { describe, expect, onTestFinished, test } from 'vitest'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { openStore, PASS_RATE, recordAll, repeat } from '../../test/store.ts'
import { trackModule } from './index.ts'

describe.skipIf(lacksPostgres())("metrics in a team's database", () => {
  const server = usePostgres()

  async function teamAt(database) {
    const ledger = await openLedger({ database, modules: [trackModule], timezone: 'UTC' })
    onTestFinished(() => ledger.close())
    return ledger.modules.track
  }

  test('have the answers that the machine has', async () => {
    const url = await server.createDatabase()
    const { ledger, track } = await openStore()
    await track.define([{ ...PASS_RATE, description: 'Fixes that held' }])
    const variants = ['a', true, 1.5, 'é"\\u0000']
    recordAll('pass_rate', repeat([1, 1, 0, 1, 1], 30), (index) => ({
      context: { variant: variants[index % 4], task: `t${index % 7}` },
      sessionId: `s${index % 70}`,
    }))
    recordAll('Odd values', [0.1 + 0.2, 1e-300, -1e100, 2 ** 53])
    await ledger.sync()
    await track.snapshotBaselines()
    await ledger.push({ url, details: true })

    const answers = (from) =>
      Promise.all([
        from.status(),
        from.status({ session: 's69', since: '1d' }),
        from.overview(),
        from.metric('pass_rate'),
        from.metric('odd values'),
        from.compare('pass_rate', { by: 'variant' }),
      ])
    expect(await answers(await teamAt(url))).toEqual(await answers(track))
  })

  test('add up over machines, with each id once, and keep descriptions and context at home', async () => {
    const url = await server.createDatabase()
    for (const [machine, target] of [
      ['laptop', 0.7],
      ['server', 0.9],
    ]) {
      const { ledger, track } = await openStore()
      await track.define([{ ...PASS_RATE, target, description: 'private' }])
      recordAll('pass_rate', [1, 0], (index) => ({
        id: index === 0 ? 'shared' : machine,
        context: { note: 'private' },
      }))
      await ledger.sync()
      await ledger.push({ url, machine })
    }
    const team = await teamAt(url)
    const detail = await team.metric('pass_rate')
    expect(detail).toMatchObject({ observations: 3, target: 0.9 })
    expect(JSON.stringify(detail)).not.toContain('private')
    await expect(team.define([PASS_RATE])).rejects.toThrow(/no way in but a push/)
  })

  test('follow an observation that is corrected, produced again or withdrawn', async () => {
    const url = await server.createDatabase()
    const { ledger, track } = await openStore()
    const observedAt = new Date('2026-06-02')
    const produce = (...values) =>
      track.produce({
        definitions: [PASS_RATE],
        ids: ['s1'],
        observations: values.map((value) => ({ metric: 'pass_rate', id: 's1', value, observedAt })),
      })
    async function pushed(name) {
      await ledger.sync()
      await ledger.push({ url })
      return (await (await teamAt(url)).metric(name)).recent.map(({ value }) => value)
    }
    for (const values of [[0.25], [0.5], [], [0.75]]) {
      await produce(...values)
      expect(await pushed('pass_rate')).toEqual(values)
    }
    for (const day of [9, 8]) {
      recordAll('other', [day], () => ({ id: 'one', observedAt: new Date(`2026-06-0${day}`) }))
      expect(await pushed('other')).toEqual([day])
    }
    expect((await ledger.push({ url })).sent).toEqual({})
  })

  test('take text that PostgreSQL would refuse', async () => {
    const url = await server.createDatabase()
    const { ledger } = await openStore()
    const id = Array.from({ length: 1000 }, (_, index) =>
      String.fromCodePoint(0x4e00 + ((index * 7919) % 20_000)),
    ).join('')
    recordAll('odd', [1], () => ({ id, beadId: 'a\0b', context: { task: 'a\0\ud800' } }))
    await ledger.sync()
    await ledger.push({ url, details: true })
    expect((await (await teamAt(url)).metric('odd')).recent).toMatchObject([
      { beadId: 'a\ufffdb', context: { task: 'a\ufffd\ufffd' } },
    ])
  })
})
