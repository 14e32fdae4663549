// One suite for both engines: whatever a machine's ledger answers, the team's database that it pushed to answers too.

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { FIXTURES, lacksPublicFixtures, PUBLIC_FIXTURES, tempFolder, writeTree } from '../../../../../testing/files.ts'
import { query } from '../../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../../testing/team.ts'
import { transcriptTree } from '../../../test/arbitraries.ts'
import { ledgerOn } from '../../../test/ledgers.ts'
import { GROUPINGS } from '../../analysis/usage/groupings.ts'
import { DEMO_NOW } from '../../sources/claude-code/demo/month.ts'
import { folderOf } from '../../support/text.ts'
import { openDemoLedger, openLedger } from '../index.ts'

const DETAILS = ['description', 'filePath', 'errorText']

async function answersOf(ledger, filter = {}) {
  const answers = { report: await ledger.report(filter), all: await ledger.report({ ...filter, all: true }) }
  for (const by of GROUPINGS) {
    answers[by] = await ledger.usage({ ...filter, by })
  }
  for (const name of ['agents', 'signal', 'fanout', 'tools', 'toolCalls', 'waste', 'priceGaps']) {
    answers[name] = await ledger[name](filter)
  }
  answers.several = await ledger.usage({ ...filter, by: ['week', 'agent', 'month', 'branch'] })
  answers.byModel = await ledger.agents({ ...filter, byModel: true })
  answers.tree = await ledger.session(filter).catch(({ message }) => message)
  return answers
}

/** What the team should say, given the machine's answers. Projects of one name are one there, so they are compared apart. */
function asSent({ project, worktree, ...answers }, details) {
  return JSON.parse(JSON.stringify(answers), (key, value) => {
    // A team has no titles, and does not know which program a shell ran.
    if (['topProjects', 'title', 'carried', 'program'].includes(key)) return undefined
    if (key === 'project' && typeof value === 'string') return folderOf(value)
    return !details && DETAILS.includes(key) ? null : value
  })
}

function requestsByFolder({ project }) {
  const sums = new Map()
  for (const { key, requests } of project.rows)
    sums.set(key && folderOf(key), (sums.get(key && folderOf(key)) ?? 0) + requests)
  return sums
}

describe.skipIf(lacksPostgres())('SQLite and PostgreSQL', () => {
  const server = usePostgres()

  async function expectEqualAnswers(local, { details = false, filters = [{}], now = Date.now } = {}) {
    const url = await server.createDatabase()
    await local.push({ url, details })
    const team = await openLedger({ database: url, timezone: 'UTC', now })
    onTestFinished(() => team.close())
    for (const filter of filters) {
      const [ours, theirs] = [await answersOf(local, filter), await answersOf(team, filter)]
      const [actual, expected] = [asSent(theirs, true), asSent(ours, details)]
      // One by one, since a difference in the whole is too deep to print.
      for (const name of Object.keys(expected)) expect(actual[name], name).toEqual(expected[name])
      expect(requestsByFolder(theirs)).toEqual(requestsByFolder(ours))
    }
  }

  async function synced(folders, options = {}) {
    const ledger = await ledgerOn('', { transcripts: folders, ...options })
    await ledger.sync()
    return ledger
  }

  test.each([true, false])(
    'answer alike on the demo under every filter (details: %s)',
    async (details) => {
      const demo = await openDemoLedger()
      onTestFinished(() => demo.close())
      const narrowed = [
        { since: '7d', timezone: 'Asia/Kathmandu' },
        { since: '2026-12-01T09:37Z', until: '2026-12-03T12:01Z' },
        { project: '/demo/billing-api', model: 'Opus' },
        { session: 'A822' },
        { bead: 'OPS-31', since: '2026-12-10' },
        { branch: 'main', agent: 'explore' },
        { project: "no'such" },
      ]
      await expectEqualAnswers(demo, { details, filters: details ? [{}] : [{}, ...narrowed], now: () => DEMO_NOW })
    },
    120_000,
  )

  test.each(['cases', 'client'])('answer alike on all the %s fixtures', async (kind) => {
    const folders = readdirSync(join(FIXTURES, kind)).map((name) => join(FIXTURES, kind, name))
    const ledger = await synced(
      folders.map((folder) => (existsSync(join(folder, 'projects')) ? join(folder, 'projects') : folder)),
    )
    expect((await ledger.usage()).totals.requests).toBeGreaterThan(30)
    await expectEqualAnswers(ledger)
  })

  test.skipIf(lacksPublicFixtures())('answer alike on published transcripts', async () => {
    await expectEqualAnswers(await synced([PUBLIC_FIXTURES]))
  })

  test('two machines that share some files add up to one that has them all, whoever pushes first', async () => {
    const url = await server.createDatabase()
    const totalsOf = async (ledger) => ({
      bySession: (await ledger.usage({ by: 'session' })).rows,
      byModel: (await ledger.usage({ by: 'model' })).rows,
      byLane: (await ledger.usage({ by: 'lane' })).rows,
    })
    await fc.assert(
      fc.asyncProperty(transcriptTree, fc.infiniteStream(fc.nat(2)), async (tree, places) => {
        await query(url, 'drop schema if exists interkit cascade')
        const files = Object.entries(tree).map(([path, text]) => [path, text, places.next().value])
        const without = (place) =>
          synced([writeTree(tempFolder(), Object.fromEntries(files.filter((file) => file[2] !== place)))])
        for (const place of [0, 1]) await (await without(place)).push({ url, machine: `machine-${place}` })
        const team = await openLedger({ database: url })
        expect(await totalsOf(team).finally(team.close)).toEqual(await totalsOf(await without(-1)))
      }),
      { numRuns: 25 },
    )
  }, 120_000)
})
