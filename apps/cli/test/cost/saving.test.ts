import { execFileSync } from 'node:child_process'
import { realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { billed } from '../../../../packages/stat-core/test/billing.ts'
import { readTree, tempFolder } from '../../../../testing/files.ts'
import { at, jsonl, reply } from '../../../../testing/lines.js'
import { CURRENT, createClaudeUser, lacksClaudeCode } from '../support/claude-code.ts'
import { createMachine, expectRefusal } from '../support/machine.ts'

const treeOf = (files) => Object.fromEntries(files.map(({ path, text }) => [path, text]))
const SESSIONS = Array.from({ length: 40 }, (_, index) =>
  Array(4 + (index % 3)).fill([600, 2000 + 90 * (index % 7), 200]),
)

test('a change is adopted, and its review gives the saving that was realised', async () => {
  const changed = billed(SESSIONS, { cache: '1h', model: 'claude-sonnet-5' }).slice(20)
  const { json, output } = createMachine(treeOf([...billed(SESSIONS, { cache: '5m' }).slice(0, 20), ...changed]))
  await json('whatif adopt --cache 1h --use-model claude-sonnet-5 --at 2026-06-21')
  const [review] = (await json('whatif review')).reviews
  expect(review).toMatchObject({
    verdict: 'better',
    wait: null,
    changes: [{ tookEffect: 'yes' }, { tookEffect: 'yes' }],
  })
  expect(Math.abs(review.realisedPercent - review.predictedPercent)).toBeLessThan(2)
  expect([review.interval.lower < review.predictedPercent, review.predictedPercent < review.interval.upper]).toEqual([
    true,
    true,
  ])
  expect(await output('whatif review')).toContain('That is a saving')
})

test.for(['whatif --cache 1h', 'report'])('%s warns when idle days thin out its monthly figures', async (command) => {
  const { output } = createMachine(treeOf(billed(SESSIONS, { cache: '5m' })))
  expect(await output(`${command} --since 2025-08-01 --until 2026-07-31`)).toContain('span only 40 of these 365 days')
  expect(await output(`${command} --since 2026-06-01 --until 2026-07-31`)).not.toContain('span only')
})

test('cost per prompt is the same however the prompts are split over sessions', async () => {
  const files = billed(SESSIONS, { cache: '5m' })
  const joined = files.map(({ path, text }, index) => ({
    path,
    text: index < 30 ? text.replace(/"sessionId":"s\d+"/g, '"sessionId":"one"') : text,
  }))
  const [apart, together] = await Promise.all(
    [files, joined].map((some) => createMachine(treeOf(some)).json('track metric cost_per_prompt_usd')),
  )
  expect([apart.samples, together.samples, together.estimate]).toEqual([40, 11, expect.closeTo(apart.estimate, 9)])
  expect(apart.estimate).toBeCloseTo(apart.mean, 9)
})

test("outcomes follow git's history, and say unknown where it does not tell", async () => {
  const repo = realpathSync(tempFolder())
  const git = (line) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...line.split('|')], {
      cwd: repo,
      stdio: 'pipe',
    })
  function commit(name, subject = name) {
    writeFileSync(join(repo, name), name)
    git('add|.')
    git(`commit|-m|${subject}`)
  }
  function branch(name, ...thenOnMain) {
    git(`checkout|-b|${name}`)
    commit(`${name}-1`)
    commit(`${name}-2`)
    git('checkout|main')
    for (const line of thenOnMain) git(line)
  }
  git('init|-b|main')
  commit('first')
  branch('forward', 'merge|forward')
  branch('merged', 'merge|--no-ff|merged|-m|Merge pull request #3 from acme/merged', 'branch|-d|merged')
  branch('squashed', 'merge|--squash|squashed', 'commit|-m|Two things', 'branch|-D|squashed')
  branch('rebased', 'commit|--allow-empty|-m|Meanwhile', 'cherry-pick|main..rebased')
  branch('waiting')
  branch('dropped', 'branch|-D|dropped')
  branch('renamed', 'branch|-m|renamed|new-name')
  branch('reset', 'checkout|reset', 'reset|--hard|main', 'checkout|main', 'branch|-D|reset')
  branch('stashed', 'commit|--allow-empty|-m|Later', 'checkout|stashed', 'rebase|main', 'reset|--hard')
  for (const line of ['checkout|main', 'merge|--ff-only|stashed', 'branch|idle']) git(line)
  branch('restarted', 'checkout|-B|restarted|main', 'checkout|main')
  branch('other', 'commit|--allow-empty|-m|Later still', 'checkout|-b|bystander', 'rebase|main|other')
  for (const line of ['checkout|main', 'merge|--ff-only|other', 'branch|-D|other|bystander']) git(line)
  commit('elsewhere', 'Reviewed and squashed (#12)')

  const names = [
    'main',
    'forward',
    'merged',
    'squashed',
    'rebased',
    'waiting',
    'dropped',
    'idle',
    'traceless',
    'linked',
    'linked',
    'renamed',
    'reset',
    'stashed',
    'restarted',
    'other',
    'bystander',
  ]
  const sessions = names.map((gitBranch, index) => {
    const sessionId = `s${index}`
    const link = { type: 'pr-link', sessionId, prRepository: 'acme/app', prNumber: 12, timestamp: at(1) }
    return [
      `app/${sessionId}.jsonl`,
      jsonl(reply(index, { input: 1e6, gitBranch, sessionId, cwd: repo }), ...(index === 10 ? [link] : [])),
    ]
  })
  const { json } = createMachine({
    ...Object.fromEntries(sessions),
    'other/x.jsonl': jsonl(reply('x', { input: 9e6, sessionId: 'x', gitBranch: 'linked' })),
  })
  const { rows, ...totals } = await json(`outcomes --repo ${repo}`)
  expect(Object.fromEntries(rows.map(({ branch, outcome }) => [branch, outcome]))).toEqual({
    ...{ main: 'direct', forward: 'merged', merged: 'merged', squashed: 'merged', rebased: 'merged', linked: 'merged' },
    ...{
      waiting: 'open',
      dropped: 'abandoned',
      idle: 'unknown',
      traceless: 'unknown',
      renamed: 'open',
      reset: 'unknown',
      stashed: 'merged',
      restarted: 'unknown',
      other: 'merged',
      bystander: 'unknown',
    },
  })
  expect(totals).toMatchObject({ costUsd: 17, merged: 7, costPerMergedUsd: 8 / 7 })
  expect((await json('usage --by pr')).rows).toMatchObject([{ key: null }, { key: 'acme/app#12', costUsd: 2 }])
})

test.skipIf(lacksClaudeCode())('the real client does what the settings of whatif say', async () => {
  const { json } = createMachine(treeOf(billed(SESSIONS.slice(0, 1), { cache: '5m' })))
  const { levers } = await json('whatif --cache 1h --compact-at 100k --use-model claude-sonnet-5')
  const use = (name, input, cacheRead) => ({
    blocks: [{ type: 'tool_use', name, input }],
    gapMs: 0,
    usage: { input: 1, output: 1, cacheRead, cacheWrite5m: 0, cacheWrite1h: 0 },
  })
  const say = { blocks: [{ type: 'text', text: 'Done.' }], gapMs: 0 }
  const explore = { description: 'Look', prompt: 'Look. [[sub]]', subagent_type: 'Explore', run_in_background: false }
  const main = [
    use('Agent', explore, 5000),
    use('Bash', { command: 'echo 1' }, 98_000),
    use('Bash', { command: 'echo 2' }, 101_000),
    say,
  ]
  const settings = Object.assign({}, ...levers.map(({ setting }) => setting))
  const { bill, sent } = await createClaudeUser(CURRENT).runSession({ main, sub: [say] }, { settings })
  expect(bill.requests.map(({ tag }) => tag)).toEqual(['main', 'sub', 'main', 'main', '@compact', 'main'])
  expect(new Set(bill.requests.map(({ model }) => model))).toEqual(new Set(['claude-sonnet-5']))
  expect(sent.slice(0, 2)).toEqual(Array(2).fill(expect.stringContaining('"ttl":"1h"')))
})

test('cost per prompt is described as pooled, and a change in the future is refused', async () => {
  const { output, run } = createMachine(treeOf(billed(SESSIONS, { cache: '5m' })))
  expect(await output('track compare cost_per_prompt_usd --at 2026-06-21')).not.toContain('Prompts')
  expect(await output('track metric cost_per_prompt_usd')).not.toMatch(/each\s+session\s+weighing/)
  expectRefusal(await run('whatif adopt --cache 1h --at 2150-01-01'), /in the future/)
})

test('the change that was noted last can be taken back', async () => {
  const { json, output, run } = createMachine(treeOf(billed(SESSIONS, { cache: '5m' })))
  await json('whatif adopt --cache 1h --at 2026-06-21')
  await json('whatif adopt --use-model claude-sonnet-5 --compact-at 200k --at 2026-06-21')
  expectRefusal(await run('whatif undo --project app'), /takes no --project/)
  expect((await json('whatif undo')).removed.map(({ change }) => change.key).sort()).toEqual(['compaction', 'model'])
  expect((await json('whatif review')).reviews).toMatchObject([{ changes: [{ change: { key: 'cache' } }] }])
  expect(await output('whatif undo')).toContain('No longer noted')
  expectRefusal(await run('whatif undo'), /No change is noted/)
})

test('changes that are noted one by one are reviewed together, and a correction replaces its note', async () => {
  const changed = billed(SESSIONS, { cache: '1h', model: 'claude-sonnet-5' }).slice(20)
  const { json } = createMachine(treeOf([...billed(SESSIONS, { cache: '5m' }).slice(0, 20), ...changed]))
  await json('whatif adopt --use-model haiku --at 2026-06-21')
  await json('whatif adopt --use-model claude-sonnet-5 --at 2026-06-21')
  await json('whatif adopt --cache 1h --at 2026-06-21T00:00:05Z')
  const { reviews } = await json('whatif review')
  expect(reviews).toMatchObject([{ verdict: 'better', changes: [{ tookEffect: 'yes' }, { tookEffect: 'yes' }] }])
  expect(Math.abs(reviews[0].realisedPercent - reviews[0].predictedPercent)).toBeLessThan(2)
})

test('notes of one day never predict more than they would together', async () => {
  const { json } = createMachine(treeOf(billed(SESSIONS, { cache: '5m' })))
  for (const flags of ['--use-model haiku --for main', '--use-model haiku', '--cache 1h'])
    await json(`whatif adopt ${flags} --at 2026-06-21`)
  const { actualUsd, scenarioUsd } = await json('whatif --use-model haiku --cache 1h --until 2026-06-20')
  const [{ predictedPercent }] = (await json('whatif review')).reviews
  expect(predictedPercent).toBeCloseTo(100 - (100 * scenarioUsd) / actualUsd, 0)
})

test('a note that is taken back or forgotten stays gone, in backups and after a merge', async () => {
  const work = (name) => jsonl(reply(name, { input: 1e6, write5m: 1e4, sessionId: name, cwd: `/code/${name}` }))
  const { json, output, home } = createMachine({ 'a/zebra.jsonl': work('zebra'), 'b/other.jsonl': work('other') })
  for (const flags of ['--project /code/zebra', '--project other', '']) await json(`whatif adopt --cache 1h ${flags}`)
  await output('backup first.db')
  await output('backup second.db')
  await json('whatif undo')
  await output('backup second.db')
  expect((await json('forget --project zebra --yes')).removed).toMatchObject({ adoptions: 1 })
  await output('merge first.db')
  expect((await json('whatif review')).reviews).toMatchObject([{ changes: [{ project: 'other' }] }])
  expect(Object.entries(readTree(home)).filter(([, text]) => text.includes('zebra'))).toEqual([])
})
