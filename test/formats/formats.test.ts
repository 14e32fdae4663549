// Each numbered folder holds what a release stored, with the reports that it gave. Never edit one: a new format gets a
// new folder. Reports may gain keys.

import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { gunzipSync } from 'node:zlib'
import { openLedger } from '@interkit/stat-core/ledger'
import { describe, expect, test } from 'vitest'
import { createMachine } from '../../apps/cli/test/support/machine.ts'
import { readJson } from '../../testing/files.ts'
import { PASSWORD, query } from '../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../testing/team.ts'

const HERE = fileURLToPath(new URL('.', import.meta.url))
const FORMATS = readdirSync(HERE).filter((name) => /^\d+$/.test(name))

/** Node's versions may differ in the last digits of a logarithm. */
const rounded = (document) =>
  JSON.parse(JSON.stringify(document), (_, value) =>
    typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(10)) : value,
  )

const NEWER_METRICS = ['cost_per_prompt_usd']

/** All that reports now show of the errors that format 1 stored. */
const PHRASES = [
  ...['File does not exist', 'Exit code 1', 'InputValidationError', 'Error: No such tool available'],
  ...['Permission to use the tool was denied', 'String to replace not found in file'],
]

/**
 * Format 1's release counted a refused call as a failure: 6 of 10 in one of the five sessions, where 5 of 9 ran and failed.
 * It also set the $3 of `my-model` against a Claude subscription.
 */
function corrected(report) {
  if (report.subscription) report.subscription.leverage -= 3 / report.subscription.proratedUsd
  for (const call of report.calls ?? [])
    call.errorText &&= PHRASES.find((phrase) => call.errorText.startsWith(phrase.slice(0, 17)))
  const metric = report.metrics?.find?.(({ name }) => name === 'tool_failure_rate')
  if (metric?.mean === undefined) return report
  const mean = metric.mean + (5 / 9 - 6 / 10) / 5
  Object.assign(metric, { mean, estimate: mean, interval: {}, percentiles: {} })
  delete metric.standardDeviation
  return report
}

describe.each(FORMATS)('format %s', (format) => {
  const unpacked = (name) => gunzipSync(readFileSync(join(HERE, format, name)))

  function userWithStoredFiles() {
    const machine = createMachine()
    cpSync(join(HERE, format, 'home'), machine.home, { recursive: true })
    writeFileSync(machine.database, unpacked('ledger.db.gz'))
    return machine
  }

  async function expectReports(machine, file, flags = '') {
    for (const [line, expected] of Object.entries(readJson(HERE, format, file))) {
      const report = await machine.json(`${line} ${flags}`)
      if (Array.isArray(report.metrics))
        report.metrics = report.metrics.filter(({ name }) => !NEWER_METRICS.includes(name))
      expect(rounded(report), line).toMatchObject(rounded(corrected(expected)))
    }
  }

  test('merges into a new ledger, which then gives the same reports', async () => {
    const [old, fresh] = [userWithStoredFiles(), userWithStoredFiles()]
    rmSync(fresh.database)
    expect((await fresh.json(`merge ${old.database}`)).modulesLeftOut).toEqual([])
    await expectReports(fresh, 'reports.json')
    expect(await fresh.output(`merge ${old.database}`)).toMatch(/nothing\sto\sadd/)
    expect(readFileSync(old.database).equals(unpacked('ledger.db.gz'))).toBe(true)
  })

  test('of the database, journal, config and prices opens whole, with no transcripts', async () => {
    await expectReports(userWithStoredFiles(), 'reports.json')
  })

  describe.skipIf(lacksPostgres())("of a team's database", () => {
    const server = usePostgres()

    test('answers a role that may only read as it will once migrated', async () => {
      const url = await server.createDatabase()
      await query(url, unpacked('team.sql.gz').toString())
      const reader = Object.assign(new URL(url), { username: `reader_${format}` })
      await query(
        url,
        `create role ${reader.username} login password '${PASSWORD}';
        grant usage on schema interkit to ${reader.username};
        grant select on all tables in schema interkit to ${reader.username}`,
      )
      const machine = createMachine()
      const lines = Object.keys(readJson(HERE, format, 'team-reports.json'))
      const reportsFrom = (address) => Promise.all(lines.map((line) => machine.json(`${line} --db ${address}`)))
      const before = await reportsFrom(reader)
      expect(before[0].totals.requests).toBeGreaterThan(20)
      const team = await openLedger({ database: String(reader) })
      const views = ['requests', 'prompts', 'toolCalls', 'sessions']
      const rowsOfViews = () =>
        team.query((db) => Promise.all(views.map((view) => db.selectFrom(view).selectAll().orderBy('id').execute())))
      const rows = await rowsOfViews()
      expect(rows[0]).toHaveLength(before[0].totals.requests)
      // With nothing to send, a push only migrates.
      await machine.output(`push ${url}`)
      expect(await reportsFrom(url)).toEqual(before)
      await query(url, `grant select on all tables in schema interkit to ${reader.username}`)
      expect(await rowsOfViews().finally(team.close)).toEqual(rows)
    })

    test('takes a push, and opens whole', async () => {
      const url = await server.createDatabase()
      await query(url, unpacked('team.sql.gz').toString())
      const machine = userWithStoredFiles()
      const runs = await query(url, 'select * from interkit.runs order by id')
      await machine.output(`push ${url}`)
      expect(await query(url, `select * from interkit.runs_format_${format} order by id`)).toEqual(runs)
      await expectReports(machine, 'team-reports.json', `--db ${url}`)
    })
  })
})
