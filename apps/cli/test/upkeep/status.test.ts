import { join } from 'node:path'
import { expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { jsonl, reply } from '../../../../testing/lines.js'
import { HISTORY } from '../support/history.ts'
import { createMachine } from '../support/machine.ts'

test('says where it reads and writes and what waits, without syncing', async () => {
  const machine = createMachine(HISTORY)
  const output = await machine.output('status')
  expect(output).toContain(`Reads     claude-code:\n            ${machine.projects}\n`)
  expect(output).toContain(`Writes    ${machine.database} (`)
  expect(output).toContain(`Config    ${machine.home}/config.json (not there, so defaults apply)`)
  expect(output).toContain('Stored    0 requests, 0 sessions')
  expect(output).toMatch(/3 of 3 transcripts changed .*\n +nothing has been read yet/)
})

test("reads and lists Cowork's and Xcode's folders, and none of a task's own files", async () => {
  const machine = createMachine({}, { CLAUDE_CONFIG_DIR: '' })
  const cowork = [
    'Library/Application Support',
    '.config',
    'AppData/Roaming',
    'AppData/Local/Packages/Claude_abc123/LocalCache/Roaming',
  ].map((folder) => `${folder}/Claude/local-agent-mode-sessions`)
  const xcode = 'Library/Developer/Xcode/CodingAssistant/ClaudeAgentConfig/projects'
  const transcripts = [
    ...cowork.map((folder) => `${folder}/org/account/local_1/.claude/projects/p/s.jsonl`),
    `${cowork[0]}/org/account/agent/local_ditto_1/.claude/projects/p/s/subagents/agent-a.jsonl`,
    `${xcode}/p/s.jsonl`,
  ]
  const others = [
    ...['audit.jsonl', 'outputs/data.jsonl', 'uploads/.claude/projects/p/s.jsonl', '.claude/history.jsonl'].map(
      (path) => `org/account/local_1/${path}`,
    ),
    'org/account/local_2.jsonl',
    'skills-plugin/a/b/skills/c/examples.jsonl',
  ].map((path) => `${cowork[0]}/${path}`)
  const lineOf = (path, index) => [path, jsonl(reply(`r${index}`, { output: 1, sessionId: `s${index}` }))]
  writeTree(machine.root, Object.fromEntries([...transcripts, ...others].map(lineOf)))

  expect((await machine.json('usage')).totals.requests).toBe(transcripts.length)
  const { folders, filesFound } = await machine.json('status')
  expect(filesFound).toBe(transcripts.length)
  expect(folders.filter(({ source }) => source === 'claude-code')).toEqual([
    ...['.claude/projects', '.config/claude/projects'].map((path) => folder(path, false)),
    ...[...cowork, xcode].map((path) => folder(path, true)),
  ])

  function folder(path, exists) {
    return { source: 'claude-code', path: join(machine.root, path), exists }
  }
})

test('says what is stored, and what was skipped and why', async () => {
  const damaged = `${jsonl('{"broken', { type: 'novelty' }, reply('e', { input: -1 }))}{"type":"assis`
  const machine = createMachine({ ...HISTORY, 'p/s3.jsonl': damaged })
  const path = join(machine.projects, 'p/s3.jsonl')
  await machine.output('sync')

  expect((await machine.output('status')).split('\n').map((line) => line.slice(10))).toEqual(
    expect.arrayContaining([
      '4 requests, 2 sessions, 1 subagent run, 1 tool call, 0 prompts',
      'from 2026-05-31 23:30 to 2026-06-09 12:00',
      'up to date with 4 transcripts',
      '1 line: not valid JSON',
      '1 line: token counts that are missing or make no sense',
      '1 line: unfinished at the end of a file, and read once complete',
      '1 line: of the unknown type "novelty"',
      `${path}: 2 unreadable lines`,
    ]),
  )
  expect(await machine.json('status')).toMatchObject({
    schemaVersion: 1,
    home: machine.home,
    stored: { requests: 4, sessions: 2, subagentRuns: 1, toolCalls: 1 },
    skipped: { broken: 1, invalidUsage: 1, unfinishedLines: 1, unknownTypes: { novelty: 1 } },
    damagedFiles: [{ path, lines: 2 }],
  })
})

test('shows why a sync in the background could not push', async () => {
  const { run, json } = createMachine()
  expect((await run('sync --background', { INTERKIT_TEAM_URL: 'not-a-url' })).code).toBe(2)
  expect((await json('status')).hookFailures).toMatchObject([
    { hook: 'Sync', message: expect.stringContaining('not a PostgreSQL URL') },
  ])
})

test("leaves out damaged entries of the hooks' failures", async () => {
  const machine = createMachine()
  const failure = { at: '2026-06-01T10:00:00.000Z', hook: 'Stop', message: 'No room', count: 2 }
  writeTree(machine.home, { 'state/failures.json': JSON.stringify([null, 3, {}, failure]) })
  expect(await machine.output('status')).toContain('No room')
  expect((await machine.json('status')).hookFailures).toEqual([failure])
})
