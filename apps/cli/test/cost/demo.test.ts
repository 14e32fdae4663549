import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { HISTORY } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

const LABEL = 'DEMO DATA: made up, not yours.'

test('with no transcripts, the report says where it looked, shows the labelled demo, and stores none of it', async () => {
  const machine = createMachine()
  const [fallback, demo] = await Promise.all([machine.output(''), machine.output('report --demo')])
  expect(demo).toMatch(/^DEMO DATA: made up, not yours\.\n\$[\d,.]+ at API prices/)
  expect(fallback).toBe(`${await machine.output('sync')}\n${demo}`)
  for (const { path } of (await machine.json('status')).folders) expect(fallback).toContain(`    ${path}\n`)
  expect((await machine.json('status')).stored).toEqual({
    sessions: 0,
    subagentRuns: 0,
    prompts: 0,
    requests: 0,
    toolCalls: 0,
  })
})

test('every report gets the same data, labelled, and the ledger is never opened', async () => {
  const machine = createMachine(HISTORY)
  const [report, usage, table, csv] = await Promise.all([
    machine.json('report --demo'),
    machine.json('usage --by agent --demo', { TZ: 'Asia/Tokyo' }),
    machine.output('weekly --demo'),
    machine.run('monthly --demo --csv'),
  ])
  expect(report.totals.requests).toBeGreaterThan(100)
  expect(report.demo).toBe(true)
  expect(usage).toMatchObject({ demo: true, totals: report.totals })
  expect(table.split('\n')[0]).toBe(LABEL)
  expect(table).toMatch(new RegExp(`^Total +${report.totals.requests.toLocaleString('en-US')} `, 'm'))
  expect(csv.stderr).toContain(LABEL)
  expect(csv.stdout).toMatch(/^key,requests,/)
  expect(existsSync(machine.home)).toBe(false)
})

test.for(['report', 'usage'])('%s --json never gets it unasked', async (command) => {
  const document = await createMachine().json(command)
  expect(document.totals).toMatchObject({ requests: 0, costUsd: 0 })
  expect(document).not.toHaveProperty('demo')
})

test('history that outlived its transcripts is shown, even when a filter matches none of it', async () => {
  const machine = createMachine(HISTORY)
  await machine.output('sync')
  machine.deleteTranscripts()
  expect(await machine.output('report')).toMatch(/^\$12\.00 at API prices/)
  expect(await machine.output('report --until 2025-01-01')).toMatch(/^No requests match/)
})
