import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { expect, test, vi } from 'vitest'
import { FIXTURES, readTree, writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { expectRefusal } from '../support/machine.ts'
import { withSiblings } from '../support/siblings.ts'

const HAIKU = expect.stringContaining('haiku-4-5')
const SUBAGENT = { agentId: 'a1', isSidechain: true }
const TRANSCRIPTS = {
  'app/s1.jsonl': jsonl(
    reply('r1', { input: 100, output: 10, content: [toolUse('read', 'Read', { file_path: '/code/app/a.ts' })] }),
    toolResult('read', 'File does not exist.', { isError: true, timestamp: at(1) }),
    reply('r2', {
      input: 200,
      output: 20,
      timestamp: at(2),
      content: [toolUse('task', 'Agent', { subagent_type: 'Explore', description: 'Find it' })],
    }),
    toolResult('task', 'Found.', { timestamp: at(5), toolUseResult: { agentId: 'a1' } }),
  ),
  'app/s1/subagents/agent-a1.jsonl': jsonl(
    reply('r3', { input: 40, output: 4, read: 7, write5m: 9, timestamp: at(3), ...SUBAGENT }),
  ),
  'app/s1/subagents/agent-a1.meta.json': JSON.stringify({ agentType: 'Explore', description: 'Find it' }),
}

// The callers' own statements.
const SESSION_SUM = 'select sum(input_tokens + output_tokens) from agent_runs where session_id = ?'
const FLEET = 'select agent_name, model, total_tokens, timestamp from agent_runs where session_id = ? order by 3 desc'
const RUN_EVIDENCE = `
  select id, timestamp, session_id, agent_name, invocation_id, subagent_type, description, total_tokens, input_tokens,
    output_tokens, model, phase
  from agent_runs where bead_id = ? and id > ? order by id`
const TOOL_EVIDENCE = `
  select id, timestamp, session_id, seq, tool_name, tool_input_summary, outcome, preceding_tool, retry_of_seq, phase
  from tool_selection_events where bead_id = ? and id > ? order by id`
const ESTIMATES = `
  select agent_name, session_id, model, total_tokens, input_tokens, output_tokens, cache_read_tokens,
    cache_creation_tokens, subagent_type, wall_clock_ms
  from agent_runs where agent_name = ? and session_id = ?`
const SHADOW = `
  insert into local_routing_shadow (timestamp, session_id, bead_id, cascade_decision, confidence, local_model,
    local_tokens, cloud_model, cloud_tokens_est, local_cost_usd, cloud_cost_usd, hypothetical_savings_usd, probe_time_s,
    models_tried, escalation_count)
  values ('2026-06-01T10:00:00Z', 's1', '', 'accept', 0.9, 'qwen', 50, 'sonnet', 60, 0, 0.25, 0.25, 0.1, 'qwen', 0)`

/** Has interstat's database, in which session s1 is doubled and its tool calls are false errors. */
function withHistory(fixture = 'metrics.db') {
  const machine = withSiblings(TRANSCRIPTS)
  mkdirSync(dirname(machine.oldDatabase), { recursive: true })
  copyFileSync(join(FIXTURES, 'legacy', 'interstat', fixture), machine.oldDatabase)
  machine.sql(
    `insert into agent_runs (id, timestamp, session_id, agent_name, subagent_type, input_tokens, output_tokens,
       total_tokens, model, bead_id, phase)
     values (901, :end, 's1', 'Explore', 'Explore', 80, 8, 88, :model, 'old-1', 'planned'),
       (902, :end, 's1', 'main-session', null, 600, 60, 660, :model, '', '')`,
    { end: at(3), model: 'claude-haiku-4-5' },
  )
  machine.sql(
    `insert into tool_selection_events (id, timestamp, session_id, seq, tool_name, tool_input_summary, outcome, bead_id)
     values (801, :at, 's1', 1, 'Read', cast(x'7be280' as text), 'failure', ''),
       (802, :at, 's1', 2, 'Agent', '', 'error', 'old-1')`,
    { at: at(1) },
  )
  return machine
}

function dump(path) {
  const connection = new Database(path)
  const tables = connection.prepare("select name from sqlite_schema where type = 'table' and name not like 'sqlite%'")
  const rowsOf = (table) => connection.prepare(`select * from ${table} order by 1, 2, 3`).all()
  const contents = Object.fromEntries(tables.all().map(({ name }) => [name, rowsOf(name)]))
  connection.close()
  return contents
}

test('with no old database, it makes one that answers the SQL of every caller', async () => {
  const { json, sql, call } = withSiblings(TRANSCRIPTS)
  expect(await json('legacy install')).toMatchObject({ backup: null, rows: { runs: 2, toolCalls: 2 } })

  expect(sql(SESSION_SUM, 's1')).toEqual([[374]])
  expect(sql(FLEET, 's1')).toEqual([
    ['main-session', HAIKU, 330, at(2)],
    ['Explore', HAIKU, 44, at(3)],
  ])
  expect(sql(RUN_EVIDENCE, '', 1)).toEqual([
    [2, at(3), 's1', 'Explore', 'toolu_task', 'Explore', 'Find it', 44, 40, 4, HAIKU, ''],
  ])
  expect(sql(TOOL_EVIDENCE, '', 0)).toEqual([
    [1, at(0), 's1', 1, 'Read', '{"file_path":"/code/app/a.ts"}', 'failure', null, null, ''],
    [2, at(2), 's1', 2, 'Agent', null, 'success', 'Read', null, ''],
  ])
  expect(sql(ESTIMATES, 'Explore', 's1')).toEqual([['Explore', 's1', HAIKU, 44, 40, 4, 7, 9, 'Explore', 0]])

  sql(SHADOW)
  expect(await call('cost-query.sh', 'shadow-savings')).toMatchObject([{ total_decisions: 1, total_savings_usd: 0.25 }])
})

test('a run keeps its id as it grows, and new work comes after the cursor', async () => {
  const { output, sql, projects, spend } = withSiblings(TRANSCRIPTS)
  await output('legacy install')
  appendFileSync(join(projects, 'app/s1.jsonl'), jsonl(reply('more', { input: 1000, timestamp: at(9) })))
  spend(5, { sessionId: 's2', timestamp: at(-99) })
  await output('report')
  await output('legacy install')

  expect(sql('select id, session_id, total_tokens from agent_runs')).toEqual([
    [1, 's1', 1330],
    [2, 's1', 44],
    [3, 's2', 5],
  ])
})

test('requests that get another bead are not left under the first', async () => {
  const { output, sql, home } = withSiblings(TRANSCRIPTS)
  await output('legacy install')
  writeTree(home, { 'config.json': JSON.stringify({ beadPattern: 'main' }) })
  await output('sync')
  expect(sql('select bead_id, sum(total_tokens) from agent_runs group by 1')).toEqual([['main', 374]])
})

test("Clavain's sum follows a running session", async () => {
  const { output, sql, spend, fire } = withSiblings()
  await output('legacy install')
  spend(1234)
  await fire('Stop')
  await vi.waitFor(() => expect(sql(SESSION_SUM, 's1')).toEqual([[1234]]), { timeout: 30_000, interval: 200 })
})

test('a transcript takes the place and the id of its old rows, and is never imported back', async () => {
  const { output, json, sql, call, oldDatabase } = withHistory()
  const others = () => sql("select * from agent_runs where session_id != 's1'")
  const before = { others: others(), all: dump(oldDatabase) }
  const { backup } = await json('legacy install')

  expect(dump(backup)).toEqual(before.all)
  expect(others()).toEqual(before.others)
  expect(sql("select id, total_tokens, bead_id from agent_runs where session_id = 's1' order by id")).toEqual([
    [901, 44, 'old-1'],
    [902, 330, ''],
  ])
  expect(sql("select id, outcome, bead_id from tool_selection_events where session_id = 's1' order by id")).toEqual([
    [801, 'failure', ''],
    [802, 'success', 'old-1'],
  ])

  const counts = await call('cost-query.sh', 'session-count')
  await output('legacy import')
  expect((await json('legacy install')).backup).toBe(backup)
  expect(await call('cost-query.sh', 'session-count')).toEqual(counts)
  expect(await call('cost-query.sh', 'session-cost', '--session=s1')).toMatchObject([{ total_tokens: 374 }])
  expect(sql(SESSION_SUM, 's1')).toEqual([[374]])
})

test.each(['metrics.db', 'metrics-v7.db'])('uninstall restores %s, with what others have added', async (fixture) => {
  const { output, json, sql, spend, oldDatabase, cache } = withHistory(fixture)
  if (fixture === 'metrics-v7.db')
    sql("insert into agent_run_usage values (901, 'm', '2026-06-01', 1, 80, 8, 0, 0, 0, 0)")
  writeTree(cache, { '0.3.2/scripts/cost-query.sh': 'the old script' })
  const before = dump(oldDatabase)
  await output('legacy install')
  sql(SHADOW)
  sql("insert into agent_runs (timestamp, session_id, agent_name) values ('2026-07-01', 's9', 'theirs')")
  spend(5, { sessionId: 's2' })
  await output('sync')

  expect(await json('legacy uninstall')).toMatchObject({ wasInstalled: true, removedRows: 5 })
  spend(5, { sessionId: 's3' })
  await output('sync')
  expect(dump(oldDatabase)).toEqual({
    ...before,
    agent_runs: [...before.agent_runs, expect.objectContaining({ id: 903, agent_name: 'theirs' })],
    local_routing_shadow: [...before.local_routing_shadow, expect.objectContaining({ local_model: 'qwen' })],
  })
  expect(sql('select hex(tool_input_summary) from tool_selection_events where id = 801')).toEqual([['7BE280']])
  expect(readTree(cache)).toEqual({ '0.3.2/scripts/cost-query.sh': 'the old script' })
  expect(await json('legacy uninstall')).toMatchObject({ wasInstalled: false })
})

test('uninstall deletes a database that it made, unless another tool has used it', async () => {
  const { output, sql, oldDatabase, cache } = withSiblings(TRANSCRIPTS)
  await output('legacy install')
  await output('legacy uninstall')
  expect([readdirSync(dirname(oldDatabase)), existsSync(cache)]).toEqual([[], false])

  await output('legacy install')
  sql(SHADOW)
  await output('legacy uninstall')
  expect(sql('select count(*) from local_routing_shadow')).toEqual([[1]])
})

test('an early database gets the columns and tables that it lacks', async () => {
  const { output, sql, oldDatabase } = withSiblings(TRANSCRIPTS)
  mkdirSync(dirname(oldDatabase), { recursive: true })
  sql(`create table agent_runs (id integer primary key autoincrement, agent_name text not null, total_tokens integer,
    session_id text not null, timestamp text not null)`)
  await output('legacy install')
  expect(sql(RUN_EVIDENCE, '', 0)).toHaveLength(2)
  expect(sql(TOOL_EVIDENCE, '', 0)).toHaveLength(2)
  expect(sql(SHADOW).changes).toBe(1)
})

test('a dry run changes nothing', async () => {
  const { output, user, oldDatabase } = withHistory()
  const before = readTree(user)
  expect(await output('legacy install --dry-run', { COLUMNS: '500' })).toContain(oldDatabase)
  expect(readTree(user)).toEqual(before)
})

test.each(['claude/settings.json', '.claude/settings.local.json'])(
  'it refuses while %s enables interstat',
  async (file) => {
    const { run, output, root, user } = withHistory()
    const enable = (isEnabled) =>
      writeTree(root, {
        [file]: JSON.stringify({ enabledPlugins: { 'interstat@interagency-marketplace': isEnabled } }),
      })
    const before = readTree(user)
    enable(true)
    expectRefusal(await run('legacy install'), /claude plugin disable interstat@interagency-marketplace/)
    expect(readTree(user)).toEqual(before)
    enable(false)
    await output('legacy install')
  },
)

test('a locked old database fails no report, and the next sync makes up for it', async () => {
  const { output, json, run, sql, spend, oldDatabase } = withSiblings()
  await output('legacy install')
  const other = new Database(oldDatabase).exec('begin immediate')
  spend(11)
  expect((await json('usage')).totals.inputTokens).toBe(11)
  expectRefusal(await run('legacy uninstall'), /keeps .* locked/)
  other.close()
  expect(await output('status', { COLUMNS: '500' })).toMatch(/Another program keeps .*metrics\.db locked/)

  await output('sync')
  expect(sql('select session_id, total_tokens from agent_runs')).toEqual([['s1', 11]])
})

test('a sync brings back scripts and a database that were deleted', async () => {
  const { output, sql, call, user } = withSiblings(TRANSCRIPTS)
  await output('legacy install')
  rmSync(join(user, '.claude'), { recursive: true })
  await output('sync')
  expect(sql(SESSION_SUM, 's1')).toEqual([[374]])
  expect(await call('cost-query.sh', 'session-count')).toMatchObject([{ sessions: 1 }])
})

test('an install that was refused is not finished by the next sync', async () => {
  const { output, run, sql, user, oldDatabase } = withHistory()
  sql('pragma journal_mode = wal')
  const before = dump(oldDatabase)
  const other = new Database(oldDatabase).exec('begin immediate')
  expectRefusal(await run('legacy install'), /keeps .* locked/)
  other.close()

  await output('sync')
  expect(dump(oldDatabase)).toEqual(before)
  expect(existsSync(join(user, '.claude/plugins'))).toBe(false)
})

test('a damaged old database leaves no backup', async () => {
  const { run, user } = withSiblings()
  writeTree(user, { '.claude/interstat/metrics.db': 'Not a database' })
  expectRefusal(await run('legacy install'), /metrics\.db is damaged/)
  expect(readdirSync(join(user, '.interkit/backups'))).toEqual([])
})

test("only its owner can read the old database's backup", async () => {
  const { backup } = await withHistory().json('legacy install')
  expect(statSync(backup).mode & 0o777).toBe(0o600)
})

test('it names a plugin cache that cannot be read', async () => {
  const { run, root } = withSiblings()
  writeTree(root, { 'claude/plugins/cache': '' })
  for (const command of ['install', 'uninstall']) {
    expectRefusal(await run(`legacy ${command}`), /plugins\/cache: It cannot be read \(ENOTDIR\)/)
  }
})

test.each(['{}', '{"database":1,"backup":null,"roots":[null]}'])(
  'a record of %s fails no report, and uninstalling still takes the rows out',
  async (text) => {
    const { output, json, sql, user } = withSiblings(TRANSCRIPTS)
    await output('legacy install')
    writeTree(user, { '.interkit/legacy/installed.json': text })
    await output('sync')
    expect(await json('legacy uninstall')).toMatchObject({ wasInstalled: true, removedRows: 4 })
    expect(sql('select count(*) from agent_runs')).toEqual([[0]])
  },
)
