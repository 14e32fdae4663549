import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { withDatabase } from '@interkit/stat-core/internal/sqlite'
import { expect, test, vi } from 'vitest'
import { FIXTURES, tempFolder } from '../../../../../testing/files.ts'
import { openStore } from '../../../test/store.ts'

function oldDatabase() {
  const path = join(tempFolder(), 'old metrics.db')
  copyFileSync(join(FIXTURES, 'legacy', 'intertrack', 'metrics.db'), path)
  return path
}

async function databaseOf(sql) {
  const path = join(tempFolder(), 'metrics.db')
  await withDatabase(path, (connection) => connection.exec(sql))
  return path
}

const all = (taken) => ({ taken, skipped: [] })
const none = (reason, count) => ({ taken: 0, skipped: [{ reason, count }] })

test('takes definitions, observations and baselines, and leaves the source as it was', async () => {
  const { track } = await openStore()
  const source = oldDatabase()
  const bytes = readFileSync(source)
  vi.stubEnv('TZ', 'Asia/Tokyo')
  vi.stubEnv('CLAUDE_CODE_SESSION_ID', 'the-importing-session')

  expect(await track.importIntertrack(source)).toEqual({
    source,
    dryRun: false,
    definitions: all(12),
    observations: all(59),
    baselines: all(4),
  })
  const metric = await track.metric('verify_fix_pass_rate')
  expect(metric.definition).toMatchObject({ feature: 'F2', plugin: 'interflux', direction: 'higher', target: 0.8 })
  expect(metric.baseline).toMatchObject({ value: 0.876, samples: 10, at: '2026-03-21T00:00:00.000Z' })
  expect(metric.recent.slice(-3)).toMatchObject([
    { value: 0.85, sessionId: null, beadId: null, context: null },
    { value: 0.89, sessionId: 'sess-13', beadId: 'shop-1a2', context: { reviewers: 3 } },
    { value: 0.93, sessionId: null, observedAt: '2026-03-28T10:59:31.000Z' },
  ])
  expect(await track.metric('review_token_savings')).toMatchObject({ observations: 1, status: 'insufficient' })
  expect(readdirSync(dirname(source))).toEqual(['old metrics.db'])
  expect(readFileSync(source).equals(bytes)).toBe(true)
})

test('a repeat takes nothing twice, and keeps a definition given since', async () => {
  const { track } = await openStore()
  await track.importIntertrack(oldDatabase())
  await track.define([{ name: 'verify_fix_pass_rate', direction: 'higher', target: 0.95 }])

  expect(await track.importIntertrack(oldDatabase())).toMatchObject({
    definitions: none('already defined', 12),
    observations: none('already imported', 59),
    baselines: none('already imported', 4),
  })
  expect((await track.metric('verify_fix_pass_rate')).target).toBe(0.95)
  expect((await track.overview()).observations).toBe(59)
})

test('a dry run counts the same and stores nothing', async () => {
  const { track } = await openStore()
  expect(await track.importIntertrack(oldDatabase(), { dryRun: true })).toMatchObject({ observations: all(59) })
  expect((await track.status()).metrics).toEqual([])
})

test('takes rows that are only in the write-ahead log', async () => {
  const { track } = await openStore()
  const source = oldDatabase()
  await withDatabase(source, async (writer) => {
    writer.exec("insert into metric_observations (metric_name, value) values ('verify_fix_pass_rate', 1)")
    expect((await track.importIntertrack(source)).observations).toEqual(all(60))
  })
})

test('reads other layouts by column name, and says why it skips a row', async () => {
  const { track } = await openStore()
  const source = await databaseOf(`
    create table metric_definitions (direction, name, unit);
    insert into metric_definitions values ('higher_is_better', 'a', null), ('sideways', 'b', 'ms');
    create table metric_observations (observed_at, context, value, metric_name);
    insert into metric_observations values
      ('2026-03-01T10:00:00+02:00', 'not json', '0.5', 'a'), ('2026-03-01', null, 'high', 'a'), ('soon', null, 1, 'a')`)

  expect(await track.importIntertrack(source)).toMatchObject({
    definitions: { taken: 1, skipped: [{ reason: expect.stringContaining('The direction of "b" must be'), count: 1 }] },
    observations: {
      taken: 1,
      skipped: [
        { reason: 'The value is not a number.', count: 1 },
        { reason: 'The time cannot be read.', count: 1 },
      ],
    },
    baselines: all(0),
  })
  expect(await track.metric('a')).toMatchObject({
    direction: 'higher',
    recent: [{ value: 0.5, context: { text: 'not json' }, observedAt: '2026-03-01T08:00:00.000Z' }],
  })
})

test("refuses what is not intertrack's database", async () => {
  const { track } = await openStore()
  const path = join(tempFolder(), 'metrics.db')
  await expect(track.importIntertrack(path)).rejects.toMatchObject({ code: 'NOT_FOUND' })
  writeFileSync(path, 'some text '.repeat(100))
  await expect(track.importIntertrack(path)).rejects.toThrow(`${path} is damaged or is not a database`)
  await expect(track.importIntertrack(await databaseOf('create table agent_runs (id)'))).rejects.toThrow(
    "is not intertrack's database",
  )
})
