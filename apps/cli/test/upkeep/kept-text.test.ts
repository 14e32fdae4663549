// Commands and the text of files stay out of the home, the reports and a team's database.

import { execFileSync } from 'node:child_process'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { describe, expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { OLD_DATABASE } from '../../../../testing/interstat.ts'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { POSTGRES } from '../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { createMachine } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const SECRET = 'hunter2'
const COMMANDS = [
  `mysql -p${SECRET}`,
  `curl -u ann:${SECRET} -H 'Cookie: id=${SECRET}'`,
  `sshpass -p ${SECRET}`,
  `DB_PASS=${SECRET} make`,
  `adminPass = "${SECRET}"`,
  `https://hooks.example/services/T0/${SECRET}?sv=1&sig=${SECRET}`,
  `psql postgres://app:p@${SECRET}@db`,
]
const CALLS = COMMANDS.flatMap((command) => [
  ['Bash', { command }, `Permission to use Bash with command ${command} has been denied.`],
  ['Bash', { command }, `Exit code 1\n+ ${command}`],
  ['Edit', { file_path: '/a.sh', old_string: command }, `String to replace not found in file.\nString: ${command}`],
  ['mcp__web__post', { path: `/hooks/${command}` }, `Could not post ${command}`],
  ['Agent', { description: `Run ${command}` }, `Agent type '${command}' not found`],
])
const TREE = {
  'app/s1.jsonl': jsonl(
    ...CALLS.flatMap(([name, input, error], index) => [
      reply(index, { input: 9, content: [toolUse(index, name, input)], timestamp: at(index * 2) }),
      toolResult(index, error, { isError: true, timestamp: at(index * 2 + 1) }),
    ]),
  ),
  'app/s1/subagents/agent-x1.jsonl': jsonl(reply('x', { input: 9, isSidechain: true, agentId: 'x1' })),
  'app/s1/subagents/agent-x1.meta.json': JSON.stringify({ agentType: 'Explore', description: `Run ${COMMANDS[0]}` }),
}
const SHOWN = [
  ['permission-denied', 'Permission to use the tool was denied', null],
  ['command-failed', 'Exit code 1', null],
  ['edit-no-match', 'String to replace not found in file', '/a.sh'],
  ['other', null, null],
  ['unknown-tool', "Agent type '…' not found", null],
]

const filesWithSecret = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(SECRET))
    .map(({ name }) => name)

async function shownBy(machine, flags = '') {
  const { calls } = await machine.json(`tools --calls ${flags}`)
  return calls.map(({ failureClass, errorText, filePath }) => [failureClass, errorText, filePath])
}

function inDatabase(path, work) {
  const database = new Database(path)
  try {
    return work(database)
  } finally {
    database.close()
  }
}

/** A ledger with the texts that format 1 kept. */
async function withOldTexts() {
  const machine = createMachine(TREE)
  await machine.output('sync')
  inDatabase(machine.database, (database) => {
    const store = database.prepare('update tool_calls set file_path = ?, description = ?, error_text = ? where id = ?')
    for (const [index, [, input, error]] of CALLS.entries())
      store.run(input.file_path ?? input.path ?? null, input.description ?? null, error, `toolu_${index}`)
    database.prepare("update runs set meta_description = ? where agent_id = 'x1'").run(`Run ${COMMANDS[0]}`)
  })
  return machine
}

const storedTexts = ({ database }) =>
  inDatabase(database, (opened) =>
    JSON.stringify(['tool_calls', 'runs'].map((table) => opened.prepare(`select * from ${table}`).all())),
  )

test('of a transcript, only classes and fixed phrases are stored', async () => {
  const machine = createMachine(TREE)
  expect(await shownBy(machine)).toEqual(COMMANDS.flatMap(() => SHOWN))
  expect(filesWithSecret(machine.home)).toEqual([])
})

test('nor does a hook write more', async () => {
  const machine = withPlugin()
  for (const [index, [tool_name, tool_input, error]] of CALLS.slice(0, SHOWN.length).entries()) {
    const call = { tool_name, tool_input, error, tool_use_id: `toolu_${index}`, session_id: 's1', cwd: '/a' }
    await machine.program('capture-tool.cjs', JSON.stringify({ ...call, hook_event_name: 'PostToolUseFailure' }))
  }
  expect(filesWithSecret(machine.home)).toEqual([])
  expect(await shownBy(machine)).toEqual(SHOWN)
})

test('old texts stay stored and unseen, until their transcript is read again', async () => {
  const machine = await withOldTexts()
  expect(await shownBy(machine)).toEqual(COMMANDS.flatMap(() => SHOWN))
  const reports = ['agents', 'session s1', 'waste', 'failure-query raw --session-id=s1']
  for (const report of reports) expect(await machine.output(`${report} --json`), report).not.toContain(SECRET)
  await machine.output('dashboard --out page.html')
  const page = readFileSync(join(machine.root, 'page.html'), 'utf8')
  expect([page.includes('Run mysql …'), page.includes(SECRET)]).toEqual([true, false])
  expect(storedTexts(machine)).toContain(SECRET)

  inDatabase(machine.database, (database) => database.exec('delete from sources'))
  await machine.output('sync')
  expect(storedTexts(machine)).not.toContain(SECRET)
})

test('a merge brings no old text, whether or not this ledger has the call', async () => {
  const old = await withOldTexts()
  for (const machine of [createMachine(), createMachine(TREE)]) {
    await machine.output('sync')
    await machine.output(`merge ${old.database}`)
    expect(await shownBy(machine)).toEqual(COMMANDS.flatMap(() => SHOWN))
    expect(storedTexts(machine)).not.toContain(SECRET)
  }
})

test("interstat's events lose their texts when they are imported, or when they are shown", async () => {
  const machine = createMachine()
  const old = join(machine.root, 'metrics.db')
  cpSync(OLD_DATABASE, old)
  const spoil = (table) => (database) =>
    database
      .prepare(
        `update ${table} set session_id = 'old', outcome = 'failure', error_message = ?, failure_signals = ?,
        tool_input_summary = case tool_name when 'Edit' then ? else ? end where seq < 3`,
      )
      .run(
        `Exit code 1\n${COMMANDS[0]}`,
        JSON.stringify([{ signal: 'error_keyword_precondition', error: COMMANDS[0] }]),
        `{"file_path":"/a.sh","old_string":"${COMMANDS[0]}`,
        JSON.stringify({ command: COMMANDS[0] }),
      )
  async function expectKept() {
    const events = JSON.parse(await machine.output('failure-query raw --session-id=old'))
    const distinct = (key) => new Set(events.map((event) => event[key]))
    expect(distinct('tool_input_summary')).toEqual(new Set([null, '{"file_path":"/a.sh"}']))
    expect(distinct('error_message')).toEqual(new Set(['Exit code 1']))
    expect(distinct('failure_signals')).toEqual(new Set(['[{"signal":"error_keyword_precondition"}]']))
  }
  inDatabase(old, spoil('tool_selection_events'))
  const lost = { session_id: 'old', agent_name: 'Plan', timestamp: at(0), description: COMMANDS[0] }
  writeTree(machine.root, { 'failed_inserts.jsonl': jsonl(lost) })
  await machine.output(`legacy import --interstat ${old}`)
  expect(filesWithSecret(machine.home)).toEqual([])
  await expectKept()

  inDatabase(machine.database, spoil('interstat_tool_events'))
  await expectKept()

  // A run that format 1 knew by its description is not imported twice.
  const formerKey = JSON.stringify([Date.parse(at(0)), null, COMMANDS[0]])
  const keys = (database) => database.prepare("select key from interstat_runs where session_id = 'old'").pluck().all()
  inDatabase(machine.database, (database) =>
    expect(database.prepare("update interstat_runs set key = ? where session_id = 'old'").run(formerKey).changes).toBe(
      1,
    ),
  )
  await machine.output(`legacy import --interstat ${old}`)
  expect(inDatabase(machine.database, keys)).toEqual([formerKey])
})

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()

  test('gets no old text, even with details', async () => {
    const [machine, url] = [await withOldTexts(), await server.createDatabase()]
    await machine.output(`push ${url} --details`)
    const dump = execFileSync(join(POSTGRES, 'pg_dump'), [url], { encoding: 'utf8' })
    expect([dump.includes('Run mysql …'), dump.includes(SECRET)]).toEqual([true, false])
    expect(await shownBy(machine, `--db ${url}`)).toEqual(COMMANDS.flatMap(() => SHOWN))
  })
})
