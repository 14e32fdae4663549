import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { FIXTURES, lacksPublicFixtures, PUBLIC_FIXTURES, readJson, readTree } from '../../../testing/files.ts'
import { GROUPINGS } from '../src/index.ts'
import { count, ledgerOn } from './ledgers.ts'

/** Checks the ledger against the count without a database, and every grouping against the totals. */
async function read(folder, filter = {}) {
  const ledger = await ledgerOn(join(folder, 'projects'))
  await ledger.sync()
  const { totals, unattributedUsd } = count(readTree(join(folder, 'projects')))
  const reports = {}
  for (const by of GROUPINGS) {
    const report = await ledger.usage({ by, ...filter })
    // Blocks are a subscription's, which pays for Claude alone.
    const expected = by === 'block' ? (await ledger.usage({ model: 'claude', ...filter })).totals : totals
    expect(report).toMatchObject({ totals: expected, unattributedUsd })
    for (const [key, total] of Object.entries(expected)) {
      expect(
        report.rows.reduce((sum, row) => sum + row[key], 0),
        `${key} by ${by}`,
      ).toBeCloseTo(total, 9)
    }
    reports[by] = Object.fromEntries(report.rows.map((row) => [row.key, row]))
  }
  return { totals, unattributedUsd, ...reports }
}

test.each(readdirSync(join(FIXTURES, 'cases')))('case %s', async (name) => {
  const expected = readJson(FIXTURES, 'cases', name, 'expected.json')
  const { totals, day } = await read(join(FIXTURES, 'cases', name), { timezone: expected.args[1] })
  expect(totals).toMatchObject(expected.totals)
  expect(totals.unpricedRequests).toBe(expected.costUsd === undefined ? 1 : 0)
  if (expected.costUsd !== undefined) expect(totals.costUsd).toBe(expected.costUsd)
  for (const [date, requests] of Object.entries(expected.days ?? {})) expect(day[date].requests).toBe(requests)
})

// The client's last totals less the itemised cost. In every other scenario the two agree.
const UNATTRIBUTED = {
  interrupt: 0.01241 - 0.01223,
  'stream-cut': 0.025222 - 0.01765,
  terminal: 0.043016 + 0.016536 - 0.033562,
  'web-search': 0.044446 - 0.019568,
}

test.each(readdirSync(join(FIXTURES, 'client')))('client scenario %s', async (name) => {
  const { recordedTotals: recorded } = readJson(FIXTURES, 'client', name, 'ledger.json')
  const { totals, unattributedUsd } = await read(join(FIXTURES, 'client', name))
  expect(totals).toMatchObject({
    requests: recorded.requests,
    inputTokens: recorded.input,
    outputTokens: recorded.output,
    cacheWrite5mTokens: recorded.cacheWrite5m,
    cacheWrite1hTokens: recorded.cacheWrite1h,
    cacheReadTokens: recorded.cacheRead,
    costUsd: recorded.costUSD,
  })
  expect(unattributedUsd).toBeCloseTo(UNATTRIBUTED[name] ?? 0, 9)
})

test.each(['fork', 'legacy-fork', 'compact-fork', 'subagent-fork'])(
  'in %s, a request belongs to the session that sent it',
  async (name) => {
    const { requests } = readJson(FIXTURES, 'client', name, 'ledger.json')
    const { session } = await read(join(FIXTURES, 'client', name))
    for (const { sessionId } of requests) {
      expect(session[sessionId].requests).toBe(requests.filter((request) => request.sessionId === sessionId).length)
    }
  },
)

describe.skipIf(lacksPublicFixtures())('published transcripts', () => {
  test.each(['claude-code-log', 'claude-code-viewer', 'irrlicht', 'spotter'])('%s', async (name) => {
    const expected = readJson(PUBLIC_FIXTURES, name, 'expected.json')
    const { totals, model, lane } = await read(join(PUBLIC_FIXTURES, name))
    expect({ totals, byModel: model, byLane: lane }).toMatchObject(expected)
  })
})
