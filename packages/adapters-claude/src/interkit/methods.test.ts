// The process's own variables name other, empty folders, so a method that reads them gives another answer.

import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { openInterkit, readBudgets, readContext, readDashboard, setContext } from '../index.ts'
import { queryLegacyCost } from '../interverse.ts'

function machine(files = {}, variables = {}) {
  const transcript = { '.claude/projects/p/s1.jsonl': jsonl(reply('a', { input: 1_000_000 })) }
  const HOME = writeTree(realpathSync(tempFolder()), { ...transcript, ...files })
  return { env: { HOME, PATH: process.env.PATH, INTERKIT_CONTEXT_DIR: HOME, ...variables }, cwd: HOME }
}

async function open(options) {
  const interkit = await openInterkit(options)
  onTestFinished(interkit.close)
  await interkit.ledger.sync()
  return interkit
}

const config = (settings) => ({ '.interkit/config.json': JSON.stringify(settings) })

describe('the env of openInterkit', () => {
  test('sets the token budget, for the deprecated functions too', async () => {
    const interkit = await open(machine({}, { INTERSTAT_TOKEN_BUDGET: '500' }))
    for (const read of [
      interkit.budgets,
      interkit.dashboard,
      () => readBudgets(interkit),
      () => readDashboard(interkit),
    ]) {
      expect((await read()).budgets).toMatchObject([{ scope: 'session', limit: 500, used: 1_000_000 }])
    }
    expect((await readBudgets(interkit, { env: {} })).budgets).toEqual([])
  })

  test('names the session, and the home of its context', async () => {
    const place = machine(config({ budgets: { bead: { usd: 5 } } }), { CLAUDE_CODE_SESSION_ID: 's1' })
    const interkit = await open(place)
    await interkit.setContext({ bead: 'shop-12' })
    expect(readContext({ env: place.env })).toMatchObject({ sessionId: 's1', bead: 'shop-12' })
    expect((await interkit.budgets()).budgets).toMatchObject([{ scope: 'bead', key: 'shop-12' }])
    expect(await interkit.legacyCost('session-cost')).toMatchObject([{ session_id: 's1' }])
    expect(await queryLegacyCost(interkit, 'session-cost')).toMatchObject([{ session_id: 's1' }])
  })

  test('gives the time zone', async () => {
    const { ledger } = await open(machine({}, { TZ: 'Pacific/Kiritimati' }))
    expect((await ledger.usage({ by: 'day' })).rows).toMatchObject([{ key: '2026-06-02' }])
  })

  test("gives the reviewer's config and project, and interspect's", async () => {
    const agents = { 'runtime-reviewer': { recommended_model: 'haiku', confidence: 1, evidence_sessions: 9 } }
    const CLAUDE_PROJECT_DIR = writeTree(tempFolder(), {
      '.clavain/interspect/routing-calibration.json': JSON.stringify({ schema_version: 2, agents }),
    })
    const interkit = await open(machine(config({ reviewer: 'quality' }), { CLAUDE_PROJECT_DIR }))
    expect(await interkit.reviewerModel()).toMatchObject({ prefer: 'quality', model: 'haiku' })
    await expect(interkit.sendSignalToInterspect()).rejects.toThrow(`There is no ${CLAUDE_PROJECT_DIR}`)
  })

  test('is what other programs are found by and run with', async () => {
    const withoutGit = await open(machine({}, { PATH: '' }))
    expect(await withoutGit.costPerCommit()).toEqual({ problem: 'git is not installed.' })
    const launcher = { 'interrank/scripts/launch-interrank.sh': 'echo "$MARK in $PWD" >&2' }
    const place = machine(launcher, { MARK: 'given' })
    const { refreshPrices } = await openInterkit({ ...place, ledger: false })
    await expect(refreshPrices({ feed: 'interrank', mcp: 'interrank' })).rejects.toThrow(`(given in ${place.cwd})`)
  })
})

test('the cwd of openInterkit is where relative paths start, and the default project', async () => {
  const place = machine({ 'work/.claude/settings.json': '{"enabledPlugins":{"interstat":true}}', 'work/a.ts': 'a\n' })
  const cwd = join(place.cwd, 'work')
  execFileSync('git', ['init', '-q'], { cwd })
  mkdirSync(join(cwd, 'inner'))
  const interkit = await open({ ...place, cwd })
  expect((await interkit.reviewerModel()).reasons[0]).toBe('2 lines changed in 2 files.')
  expect((await interkit.costPerCommit({ repo: 'inner' })).problem).toContain(`No session ran inside ${cwd} `)
  for (const [call, path] of [
    [() => interkit.sendSignalToInterspect(), '.clavain'],
    [() => interkit.refreshPrices({ feed: 'litellm', from: 'feed.json' }), 'feed.json'],
    [() => interkit.importLegacy({ interstat: 'old.db' }), 'old.db'],
    [() => interkit.legacyCost('baseline', { repo: 'gone' }), 'gone'],
    [() => interkit.installLegacy({ plugin: 'plugin', cli: 'cli' }), '.claude/settings.json'],
  ]) {
    await expect(call()).rejects.toThrow(join(cwd, path))
  }
})

test("a report is set against the config's subscription, unless it is given one", async () => {
  const { report, ledger } = await open(machine(config({ subscriptionUsd: 100 })))
  expect(await report()).toEqual(await ledger.report({ subscriptionUsd: 100 }))
  expect(await report({ subscriptionUsd: 20 })).toEqual(await ledger.report({ subscriptionUsd: 20 }))
  expect(await report()).not.toEqual(await ledger.report())
})

describe('without the ledger', () => {
  test('the context works beside a broken config, and no database is made', async () => {
    const interkit = await openInterkit({ ...machine({ '.interkit/config.json': '{' }), ledger: false })
    await interkit.setContext({ session: 's1', bead: 'shop-12' })
    expect(await interkit.context({ session: 's1' })).toMatchObject({ bead: 'shop-12' })
    expect(existsSync(interkit.locations.database)).toBe(false)
  })

  test('an unattended sync opens it, and keeps a failure to do so', async () => {
    const working = await openInterkit({ ...machine(), ledger: false })
    expect(await working.syncUnattended()).toMatchObject({ filesRead: 1 })
    const broken = await openInterkit({ ...machine({ '.interkit/config.json': '{' }), ledger: false })
    await expect(broken.syncUnattended()).rejects.toMatchObject({ code: 'INVALID_CONFIG' })
    expect(readFileSync(join(broken.locations.state, 'failures.json'), 'utf8')).toContain('not valid JSON')
  })
})

test("the demo refuses what would write to the user's ledger", async () => {
  const HOME = tempFolder()
  const { importLegacy } = await open({ env: { HOME }, demo: true })
  await expect(importLegacy({ interstat: 'old.db' })).rejects.toThrow('Leave out the "demo" option.')
  expect(readdirSync(HOME)).toEqual([])
})

test('a wrong option is refused by name', async () => {
  const interkit = await open(machine())
  const paths = { plugin: 'plugin', cli: 'cli' }
  const feed = { feed: 'litellm', from: 'missing.json' }
  const calls = [
    [openInterkit, {}, 'env cwd demo db ledger'],
    [interkit.budgets, {}, 'session bead'],
    [interkit.dashboard, {}, 'anonymize'],
    [interkit.costPerCommit, {}, 'repo period project'],
    [interkit.push, { dryRun: true }, 'url user machine details dryRun'],
    [interkit.sendSignalToInterspect, {}, 'project'],
    [(options) => interkit.legacyCost('baseline', options), {}, 'since bead session repo'],
    [interkit.context, {}, 'session'],
    [interkit.clearContext, {}, 'session'],
    [interkit.setContext, { bead: 'b' }, 'session bead phase'],
    [async (options) => setContext(options), { bead: 'b' }, 'env bead'],
    [interkit.setBeadContext, { session: 's1', bead: 'b' }, 'session bead phase'],
    [interkit.prices, {}, 'model'],
    [interkit.refreshPrices, feed, 'feed from mcp dryRun'],
    [interkit.installPlugin, { ...paths, dryRun: true }, 'plugin cli statusLine captureTools dryRun'],
    [interkit.reviewerModel, {}, 'folder base prefer'],
    [interkit.importLegacy, {}, 'interstat intertrack dryRun'],
    [interkit.installLegacy, paths, 'plugin cli dryRun'],
  ]
  const refusal = (text) => ({ code: 'INVALID_INPUT', message: expect.stringContaining(text) })
  for (const [call, valid, names] of calls) {
    await expect(call(null)).rejects.toMatchObject(refusal('must be an object'))
    for (const name of names.split(' ')) {
      await expect(call({ ...valid, [name]: 5 })).rejects.toMatchObject(refusal(`The "${name}" option must be`))
    }
  }
  for (const timeoutMs of [-1, Number.NaN, 2 ** 31, '5']) {
    await expect(interkit.refreshPrices({ ...feed, timeoutMs })).rejects.toMatchObject(refusal('"timeoutMs" option'))
  }
  expect(await interkit.budgets({ colour: 'red', bead: null })).toMatchObject({ passed: true })
})
