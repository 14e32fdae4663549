import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeTree } from '../../../../testing/files.ts'
import { at, jsonl, reply, toolResult, toolUse } from '../../../../testing/lines.js'
import { PASSWORD, POSTGRES, query } from '../../../../testing/postgres.js'
import { lacksPostgres, usePostgres } from '../../../../testing/team.ts'
import { HISTORY, HISTORY_TOTALS } from '../support/history.ts'
import { costsByKey, createMachine, expectRefusal, INTERKIT } from '../support/machine.ts'
import { withPlugin } from '../support/plugin.ts'

const SET_UP = /```sql\n([^`]+)```/.exec(readFileSync(new URL('../../../../docs/teams.md', import.meta.url), 'utf8'))[1]

const PRIVATE = {
  'app/s1.jsonl': jsonl(
    reply('a', {
      input: 9,
      cwd: '/home/PRIVATE/shop',
      content: [
        toolUse('a', 'Read', { file_path: '/PRIVATE.ts' }),
        toolUse('b', 'Agent', { description: 'PRIVATE task' }),
      ],
    }),
    toolResult('a', 'File does not exist: PRIVATE', { isError: true, timestamp: at(1) }),
  ),
  'app/s1/subagents/agent-x1.jsonl': jsonl(
    reply('c', { input: 9, isSidechain: true, agentId: 'x1', timestamp: at(2) }),
  ),
  'app/s1/subagents/agent-x1.meta.json': '{"agentType":"Explore","description":"PRIVATE task"}',
}

describe.skipIf(lacksPostgres())('a team', () => {
  const server = usePostgres()
  const dump = (url) => execFileSync(join(POSTGRES, 'pg_dump'), [url], { encoding: 'utf8' })

  test("works with the docs' roles: writers push, and a reader runs every report", async () => {
    const url = await server.createDatabase()
    const as = (role) => url.replace('admin', role)
    // As on a hosted service, the administrator is no superuser.
    await query(
      url,
      `create role owner login createrole password '${PASSWORD}'; alter database ${url.split('/').at(-1)} owner to owner`,
    )
    await query(
      as('owner'),
      `${SET_UP.replace(/'choose-\w+'/g, `'${PASSWORD}'`)} create role bo login password '${PASSWORD}' in role interkit_writer`,
    )
    const [ada, bo, finance] = [
      createMachine(HISTORY),
      createMachine({ 'app/s9.jsonl': jsonl(reply('z', { input: 1e6, sessionId: 's9' })) }),
      createMachine(),
    ]
    expectRefusal(await finance.run(`usage --db ${as('finance')}`), /has no ledger data. A push/)
    expect(await ada.output(`push ${as('ada')} --user ada --machine laptop`)).toMatch(
      /^Pushed to postgres:\/\/ada@127.0.0.1:\d+\/team\d+, as ada on laptop/,
    )
    const db = `--db ${as('finance')}`
    expect((await finance.json(`usage ${db}`)).totals).toMatchObject(HISTORY_TOTALS)
    for (const command of ['agents', 'track status'])
      expect(await ada.json(command)).toMatchObject(await finance.json(`${command} ${db}`))

    bo.configure({ plan: 'max', team: { url: as('bo'), user: 'bo', machine: 'runner' } })
    await bo.output('push')
    expect(await bo.output('push')).toMatch(/^Nothing new to push/)
    expect(costsByKey((await bo.json('usage --by user --db')).rows)).toEqual([
      ['ada', 12],
      ['bo', 1],
    ])
    expect(await bo.json('report --db')).toMatchObject({ totals: { costUsd: 13 }, subscription: null })
    for (const command of ['report', 'agents', 'tools', 'waste', 'track status'])
      await finance.output(`${command} ${db}`)
    const { team } = await finance.json(`dashboard --anonymize ${db}`)
    expect(costsByKey(team.machines)).toEqual([
      ['machine-1', 12],
      ['machine-2', 1],
    ])
    expect(existsSync(finance.database)).toBe(false)

    expectRefusal(await finance.run(`usage --by block ${db}`), /several users/)
    expectRefusal(await ada.run(`push ${as('finance')}`), /permission denied.*A push needs a role/)
    expectRefusal(await ada.run('usage --by user'), /Name one with --db/)
  }, 120_000)

  test('gets only counts and labels, until details are asked for, and loses them again', async () => {
    const url = await server.createDatabase()
    const machine = createMachine(PRIVATE, { INTERKIT_TEAM_URL: url })
    await machine.output('track record notes 1 --context {"note":"PRIVATE"}')
    const rehearsal = await machine.json('push --dry-run')
    expect(rehearsal.samples.sessions.project).toBe('shop')
    expect(await machine.output('push --dry-run')).toMatch(/^Would push[\s\S]*One of the tool calls\n\{/)
    expect(dump(url)).not.toContain('interkit')

    expect((await machine.json('push')).sent).toEqual(rehearsal.sent)
    expect(dump(url)).not.toContain('PRIVATE')
    const { stdout, stderr } = await machine.run('tools --calls --json --db')
    expect(JSON.parse(stdout).calls[0]).toMatchObject({ failureClass: 'bad-path', filePath: null, errorText: null })
    expect(stderr).toMatch(/missing where they were not sent/)

    await machine.output('push --details')
    // One is repeated in the session's summary.
    expect(dump(url).match(/PRIVATE/g)).toHaveLength(4)
    expect(await machine.run('tools --calls --db')).toMatchObject({
      stdout: expect.stringContaining('File does not exist'),
      stderr: '',
    })
    await machine.output('push')
    expect(dump(url)).not.toContain('PRIVATE')
  })

  test('refuses a client that is older than its schema', async () => {
    const url = await server.createDatabase()
    const machine = createMachine(HISTORY, { INTERKIT_TEAM_URL: url })
    await machine.output('push')
    for (const name of ['track', 'ledger']) {
      await query(url, `update interkit.formats set format = case when name = '${name}' then 99 else 1 end`)
      for (const line of ['push', 'usage --db'])
        expectRefusal(await machine.run(line), new RegExp(`newer interkit \\(${name} format 99.*Update interkit`))
    }
  })

  test('gets the sync that ends a session, whose failure `status` shows', async () => {
    const url = await server.createDatabase()
    const machine = createMachine(HISTORY, { INTERKIT_TEAM_URL: url })
    await machine.output('sync')
    expect(dump(url)).not.toContain('interkit')
    await machine.output('sync --background')
    expect((await machine.json('usage --db')).totals.costUsd).toBe(12)
    await machine.run('sync --background', { INTERKIT_TEAM_URL: `${url}x` })
    const status = await machine.output('status --json')
    expect(status).toMatch(/does not exist/)
    expect(status).not.toContain(PASSWORD)
  })

  test("gets a push from the plugin's SessionEnd hook", async () => {
    const url = await server.createDatabase()
    const { fire, spend, home, configure, json } = withPlugin()
    configure({ team: { url } })
    writeTree(home, { 'cli.json': JSON.stringify({ node: INTERKIT[0], script: INTERKIT[1] }) })
    spend(1e6)
    await fire('SessionEnd')
    await expect
      .poll(() => query(url, 'select 1 from interkit.origins where pushed_at is not null'), { interval: 500 })
      .toHaveLength(1)
    expect((await json('usage --db')).totals.costUsd).toBe(1)
  })

  test('never shows a password', async () => {
    const url = await server.createDatabase()
    const machine = createMachine(HISTORY)
    const host = `127.0.0.1:${server.port}`
    const failures = [
      [`push ${url.replace(PASSWORD, `${PASSWORD}x`)}`, /password authentication failed/],
      [`push postgres://${host}/none?user=admin&password=${PASSWORD}`, /"none" does not exist/],
      [`push ${url}?sslmode=verify-full`, /sslmode/],
      [`push postgres://admin:12/${PASSWORD}@${host}/x`, /percent-encoded/],
      [`push postgres://admin:${PASSWORD}#1@${host}/x`, /percent-encoded/],
      [`usage --db admin:${PASSWORD}@${host}`, /not a PostgreSQL URL/],
      [`usage --dbb=${url}`, /unknown option/],
      [`usage --since ${url}`, /not a date/],
      [url, /unknown command/],
      [[`postgres://admin:a "b'@${PASSWORD}@${host}/x`], /unknown command/],
      [`push postgres://admin:${PASSWORD}%ff@${host}/x`, /as %25/],
      [`push postgres://admin:a@${PASSWORD}?b=c@${host}/x`, /percent-encoded/],
      [`push postgres://admin@${host}/x`, /PGPASSWORD/],
      [`push ${url}?port=abc`, /from 1 to 65535/],
      ...['0', '30s', '2147483648'].map((ms) => [`push ${url}?query_timeout=${ms}`, /from 1 to 2147483647 milli/]),
      [`push postgres://admin:${PASSWORD}@/x?host=${machine.root}`, /when the server can be reached/],
      ['push', /No team's database is named/],
    ]
    for (const [line, message] of failures) {
      const result = await (Array.isArray(line) ? machine.start([...INTERKIT, ...line]).done : machine.run(line))
      expectRefusal(result, message)
      expect(result.stderr).not.toContain(PASSWORD)
    }
  }, 120_000)
})
