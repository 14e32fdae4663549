import { execFileSync } from 'node:child_process'
import { chmodSync, mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { beforeAll, describe, expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'
import { COMMIT_TIMES, comparable, GOLDENS, OLD_DATABASE } from '../../../../testing/interstat.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'

const USUAL_PLACE = '.claude/interstat/metrics.db'

function machineWithOldDatabase(tree = {}) {
  const machine = createMachine(tree)
  writeTree(machine.root, { [USUAL_PLACE]: readFileSync(OLD_DATABASE) })
  return machine
}

/** One commit names a bead, and another names its child. */
function createRepository() {
  const folder = tempFolder()
  const git = (args, date = '') =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: folder,
      env: { PATH: process.env.PATH, HOME: folder, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date },
    })
  git(['init', '-q', '-b', 'main'])
  const messages = ['Start', 'Fix shop-1a2.', 'Fix shop-1a2.1']
  for (const [index, date] of COMMIT_TIMES.entries()) {
    git(['commit', '-q', '--allow-empty', '-m', messages[index] ?? 'Work'], date)
  }
  return folder
}

/** A PATH on which `name` is this shell script. */
function withProgram(name, script) {
  const folder = writeTree(tempFolder(), { [name]: `#!/bin/sh\n${script}\n` })
  chmodSync(join(folder, name), 0o755)
  return { PATH: `${folder}:${process.env.PATH}` }
}

const imported = machineWithOldDatabase()
const repository = createRepository()
beforeAll(() => imported.output('legacy import'))

const query = async (line, env = {}) =>
  JSON.parse(await imported.output(`cost-query ${line}`, { INTERSTAT_REPO: repository, ...env }))

describe("interstat's goldens", () => {
  /** The goldens that a bug of interstat touches, each with the exit code and part of the answer that are right. */
  const TOUCHED = {
    'cost-query session-count --since=yesterday': ['B11: a malformed filter was dropped', 1, null],
    'cost-query cost-snapshot --bead=no-such-bead': ['B8: it crashed', 0, { total_cost_usd: 0, phases_seen: [] }],
    'cost-query baseline (outside git)': ['B8: it crashed', 0, { landed_changes: { count: 0, source: 'none' } }],
    'cost-query baseline-general (outside git)': ['B8: it crashed', 0, { total_verified_outcomes: 4 }],
    'cost-query baseline --bead=shop-1a2': ["B8: others' commits counted", 0, { landed_changes: { count: 1 } }],
    'cost-query baseline-general --bead=shop-1a2': ["B8: others' commits counted", 0, { by_type: { software: 1 } }],
    'cost-query baseline-general (bd)': ['B8: lines counted as beads', 0, { by_type: { software: 7 } }],
    'cost-query baseline (missing)': ['B8: an array in place of an object', 0, { tokens: { total: 0 } }],
  }

  test.for(GOLDENS.filter(({ needsCommand }) => needsCommand))('$name', async (golden) => {
    const { tool, argv, db, environment } = golden
    const machine = db === 'metrics.db' ? imported : createMachine()
    if (db === 'empty') mkdirSync(machine.projects, { recursive: true })
    const { code, stdout, stderr } = await machine.start([...INTERKIT, tool, ...argv], {
      ...(golden.exit !== 128 && { INTERSTAT_REPO: repository }),
      ...(environment.ic && withProgram('ic', `echo '{"total":5}'`)),
      ...(environment.bd && withProgram('bd', 'seq 3')),
    }).done

    const [bug, rightCode, rightAnswer] = TOUCHED[golden.name] ?? []
    if (bug) {
      expect({ code, answer: JSON.parse(stdout || 'null') }).toMatchObject({ code: rightCode, answer: rightAnswer })
      return
    }
    expect([code, stderr.split('\n')[0], stdout === '']).toEqual([golden.exit, golden.stderr ?? '', !golden.stdout])
    const [ours, theirs] = comparable(JSON.parse(stdout || '[]'), golden)
    expect(ours).toEqual(theirs)
  })
})

test.for([
  'cost-query by-bead --since=2026-02-30',
  "cost-query by-bead --bead=a'--",
  'cost-query cost-usd --bead=',
  'cost-query cost-usd --bead shop-1a2',
  'cost-query baseline --repo=/no/such/folder',
  'failure-query recent --limit=1;drop',
])('%s is an error', async (line) => {
  const { code, stdout, stderr } = await imported.run(line)
  expect([code, stdout, Object.keys(JSON.parse(stderr))]).toEqual([1, '', ['error']])
})

test("words a refusal as the script did, or else by the command's flags", async () => {
  const refusal = async (line) => JSON.parse((await imported.run(line)).stderr).error
  expect(await refusal('cost-query by-bead --bead=a/b')).toBe('invalid bead_id format')
  expect(await refusal('cost-query by-bead --since=yesterday')).toMatch(/^--since cannot be "yesterday"/)
})

test('ignores unknown flags, and prints nothing for no rows', async () => {
  expect(await query('--json --bead=shop-7kq')).toContainEqual(expect.objectContaining({ agent: 'Explore', runs: 2 }))
  expect(await imported.output('cost-query by-bead --bead=none')).toBe('')
})

test('counts the closed beads of a window, and stops waiting for a program that hangs', async () => {
  const closed = ['2026-06-01T00:00:00Z', '2026-06-09T00:00:00Z'].map((at) => ({ id: at, closed_at: at }))
  const bd = withProgram('bd', `echo '${JSON.stringify(closed)}'`)
  expect((await query('baseline-general --since=2026-06-08', bd)).by_type.software).toBe(1)
  expect((await query('baseline', withProgram('ic', 'exec sleep 600'))).landed_changes.count).toBe(7)
})

test("reads beads' envelope, and takes no change of state for an outcome", async () => {
  const data = ['task', 'event', 'bug'].map((type) => ({ id: type, issue_type: type }))
  const bd = withProgram('bd', `echo '${JSON.stringify({ schema_version: 1, data })}'`)
  expect((await query('baseline-general', bd)).by_type.software).toBe(2)
})

test.each(['2026-06-01', '2026-06-01T00:00', '2026-06-01T02:00:00+0200'])(
  'ic gets --since=%s in RFC 3339',
  async (since) => {
    const ic = withProgram('ic', `[ "$5" = --since=2026-06-01T00:00:00Z ] && echo '{"total":41}'`)
    expect((await query(`baseline --since=${since}`, ic)).landed_changes).toEqual({ count: 41, source: 'ic_landed' })
  },
)

test('session-cost answers for the running session, before it ends', async () => {
  const machine = createMachine({ 'p/s1.jsonl': jsonl(reply('a', { input: 1e6, read: 1e6 })) })
  writeTree(machine.root, { 'interstat-session-id': 's1\n' })
  expect(JSON.parse(await machine.output('cost-query session-cost --session='))).toMatchObject([
    { session_id: 's1', total_tokens: 1e6, cost_usd: 1.1 },
  ])
})

test('picks up the decisions that interfer goes on inserting', async () => {
  const machine = machineWithOldDatabase()
  const decisions = async () => JSON.parse(await machine.output('cost-query shadow-roi'))[0].total_decisions
  expect(await decisions()).toBe(12)
  const interfer = new Database(join(machine.root, USUAL_PLACE))
  interfer.exec(`
    insert into local_routing_shadow (timestamp, cascade_decision, local_model)
    values ('2026-07-01T10:00:00.123456+00:00', 'accept', 'local:small-8b')`)
  expect(await decisions()).toBe(13)
  interfer.close()
})

describe('legacy import', () => {
  test('says what it takes and skips', async () => {
    const machine = machineWithOldDatabase()
    expect(await machine.output('legacy import --dry-run')).toContain('Would take 35 runs')
    expect(await machine.output('legacy import')).toContain('10 were successes that interstat stored as errors')
    expect(await machine.json('legacy import')).toMatchObject({
      interstat: { runs: { taken: 0, skipped: [{ reason: 'already imported', count: 35 }] } },
      intertrack: null,
    })
  })

  test("keeps its figures out of the ledger's reports, which say where they are", async () => {
    const { stdout, stderr } = await imported.run('usage --json')
    expect(JSON.parse(stdout).totals.inputTokens).toBe(0)
    expect(stderr).toMatch(/33 runs, 2026-06-01 to 2026-06-12.*cost-query/)
    expect((await imported.json('status')).importedHistory).toMatchObject({ runs: 33, sessions: 9 })
  })

  test('names what is missing or is no database', async () => {
    const machine = createMachine()
    writeTree(machine.root, { 'notes.txt': 'These are not the pages of a database.' })
    expectRefusal(await machine.run('legacy import'), /no database at .*--interstat/)
    expectRefusal(await machine.run('legacy import --interstat notes.txt'), /notes\.txt is damaged/)
  })
})
