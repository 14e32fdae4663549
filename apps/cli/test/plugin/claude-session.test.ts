// Whole sessions of the real Claude Code, against a mock API that keeps a bill.

import { cpSync, existsSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { readJson, tempFolder, writeTree } from '../../../../testing/files.ts'
import { CURRENT, createClaudeUser, EXAMPLE_PLUGIN, lacksClaudeCode, OLDEST } from '../support/claude-code.ts'
import { INTERKIT } from '../support/machine.ts'

const reply = (block) => ({ blocks: [block], gapMs: 0 })
const say = (text) => reply({ type: 'text', text })
const call = (name, input) => reply({ type: 'tool_use', name, input })

const COMMIT = 'git commit --allow-empty -m "Fix the cart"'
const WORK = {
  main: [
    call('Agent', {
      description: 'Look around',
      prompt: 'Read it. [[helper]]',
      subagent_type: 'general-purpose',
      run_in_background: false,
    }),
    call('Bash', { command: COMMIT }),
    say('Done.'),
  ],
  helper: [call('Read', { file_path: '$CWD/README.md' }), say('Read.')],
}
const GIT_IDENTITY = '[user]\nname = Dev\nemail = dev@example.com\n'
const NUDGE = 'interkit: this project has a diagnostic server'

/** A user whose project declares a diagnostic server. */
function createDeveloper(claude) {
  const user = createClaudeUser(claude)
  writeTree(dirname(user.project), {
    '.gitconfig': GIT_IDENTITY,
    'app/CLAUDE.md': '# Shop\n\n## Diagnostic Server\n\nPort: 9876\n',
  })
  return user
}

/** `status` does not sync, so only a hook can bring this about. */
async function expectStored(user, stored) {
  expect(existsSync(join(user.home, 'ledger.db'))).toBe(true)
  expect((await user.json('status')).stored).toMatchObject(stored)
}

function attachments({ lines }, type) {
  return lines.map((line) => line.attachment).filter((attachment) => type.test(attachment?.type ?? ''))
}

/** For each request, whether it carried the nudge. */
function nudged({ sent }) {
  return sent.map((body) => body.includes(NUDGE))
}

function expectNoHookError(user, session) {
  expect(attachments(session, /^hook_.*(error|cancelled)/)).toEqual([])
  expect(session.lines.flatMap((line) => line.hookErrors ?? [])).toEqual([])
  expect(session.stderr).not.toMatch(/hook/i)
  expect(existsSync(join(user.home, 'state/failures.json'))).toBe(false)
}

function usageOf({ totals, requests }) {
  return {
    requests: requests.length,
    inputTokens: totals.input,
    outputTokens: totals.output,
    cacheReadTokens: totals.cacheRead,
    cacheWrite5mTokens: totals.cacheWrite5m,
    cacheWrite1hTokens: totals.cacheWrite1h,
  }
}

describe.skipIf(lacksClaudeCode())('Claude Code', () => {
  describe('with the plugin installed, beside the example plugin', () => {
    let user = null
    let session = null

    beforeAll(async () => {
      user = createDeveloper(CURRENT)
      user.configure({ budgets: { session: { tokens: 700 } } })
      await user.manage('install', '--statusline')
      session = await user.runSession(WORK, {
        args: ['--plugin-dir', EXAMPLE_PLUGIN],
        env: { CLAVAIN_BEAD_ID: 'shop-42' },
      })
      await expectStored(user, { requests: 5 })
      // From here on, reports can know only what the hook's own sync stored.
      rmSync(join(user.config, 'projects'), { recursive: true })
    }, 240_000)

    it('has totals equal to the bill', async () => {
      expect((await user.json('usage')).totals).toMatchObject({
        ...usageOf(session.bill),
        costUsd: expect.closeTo(session.bill.client[0].total_cost_usd, 9),
      })
    })

    it('puts the whole run on its bead', async () => {
      expect((await user.json('usage --by bead')).rows).toMatchObject([{ key: 'shop-42', ...usageOf(session.bill) }])
    })

    it('alerts the user to the budget, and not the model', () => {
      const alerts = attachments(session, /^hook_system_message$/).map(({ content }) => content)
      expect(alerts).toContainEqual(expect.stringMatching(/^interkit:.*budget/))
      for (const alert of alerts) expect(session.sent.join()).not.toContain(JSON.stringify(alert).slice(1, -1))
    })

    it("stores the example plugin's observation", async () => {
      const { metrics } = await user.json(`track status --session ${session.id}`)
      expect(metrics).toContainEqual(expect.objectContaining({ name: 'reply_characters', observations: 1, mean: 5 }))
    })

    it('nudges the model in the request that follows the commit', () => {
      expect(nudged(session)).toEqual([false, false, false, false, true])
    })

    it('has a status line that runs as the settings name it', async () => {
      const input = JSON.stringify({ session_id: session.id })
      const { command } = readJson(user.settings).statusLine
      expect(await user.offline('sh', '-c', `echo '${input}' | ${command}`)).toMatch(/^\$0\.04 session .* shop-42 /)
    })

    it('has no hook error', () => expectNoHookError(user, session))

    it('makes the same requests as without the plugins', async () => {
      const bare = await createDeveloper(CURRENT).runSession(WORK)
      const billed = ({ bill }) => bill.requests.map(({ tag, model, outcome }) => [tag, model, outcome])
      expect(billed(bare)).toHaveLength(5)
      expect(billed(session)).toEqual(billed(bare))
    })
  })

  it('has its tool calls counted without a transcript, given --capture-tools', async () => {
    const user = createClaudeUser(CURRENT)
    await user.manage('install', '--capture-tools')
    const main = [
      call('Read', { file_path: '$CWD/README.md' }),
      call('Bash', { command: 'cat missing.txt' }),
      say('Done.'),
    ]
    const session = await user.runSession({ main }, { args: ['--no-session-persistence'] })

    expect(session.lines).toEqual([])
    await expectStored(user, { toolCalls: 2 })
    expect((await user.json('tools')).totals).toMatchObject({ calls: 2, errors: 1 })
    expectNoHookError(user, session)
  })

  it('stores a session despite a bad config, and tells the user at the next, but not the model', async () => {
    const user = createClaudeUser(CURRENT)
    writeTree(user.config, { 'settings.json': '{"cleanupPeriodDays":3}' })
    expect((await user.manage('install')).warnings).toContainEqual(expect.stringContaining('"cleanupPeriodDays" to 3'))
    writeTree(user.home, { 'config.json': '{"plan":"max",}' })
    await user.runSession({ main: [say('Hello.')] })
    rmSync(join(user.config, 'projects'), { recursive: true })

    const next = await user.runSession({ main: [say('Hello again.')] })
    expect(attachments(next, /^hook_system_message$/)).toMatchObject([
      { content: expect.stringMatching(/^interkit: .*config\.json: It is not valid JSON/) },
    ])
    expect(next.sent.join()).not.toContain('not valid JSON')
    user.configure({})
    expect((await user.json('status')).stored.sessions).toBe(2)
  })

  it('runs no hook of the plugin under disableAllHooks, as install and status warn', async () => {
    const user = createClaudeUser(CURRENT)
    writeTree(user.config, { 'settings.json': '{"disableAllHooks":true}' })
    const warning = expect.stringContaining('"disableAllHooks"')
    expect((await user.manage('install')).warnings).toContainEqual(warning)
    await user.runSession({ main: [say('Hello.')] })
    expect(existsSync(join(user.home, 'state'))).toBe(false)
    expect(await user.json('status')).toMatchObject({ stored: { requests: 0 }, warnings: [warning] })
  })

  it('runs a lone copy of the plugin, with no CLI and no node_modules', async () => {
    const user = createClaudeUser(CURRENT)
    const copy = tempFolder()
    cpSync(join(dirname(INTERKIT[1]), 'plugin'), copy, { recursive: true })
    const env = { CLAVAIN_BEAD_ID: 'shop-7', INTERSTAT_TOKEN_BUDGET: '100' }
    const session = await user.runSession({ main: [say('Hello.')] }, { args: ['--plugin-dir', copy], env })

    const told = attachments(session, /^hook_system_message$/)
      .map(({ content }) => content)
      .join('\n')
    expect(told).toMatch(/^interkit:.*budget/m)
    expect(told.match(/@interkit\/cli/g)).toHaveLength(1)
    expectNoHookError(user, session)
    expect(existsSync(join(user.home, 'ledger.db'))).toBe(false)
    expect((await user.json('usage --by bead')).rows).toMatchObject([{ key: 'shop-7', requests: 1 }])
  })

  it('2.1.100 takes the plugin, fires its hooks, and lets it go', { timeout: 300_000 }, async () => {
    const user = createDeveloper(OLDEST)
    await user.manage('install', '--capture-tools')
    const session = await user.runSession(WORK, { env: { CLAVAIN_BEAD_ID: 'shop-42' } })

    await expectStored(user, { requests: 5 })
    expect((await user.json('usage --by bead')).rows).toMatchObject([{ key: 'shop-42', requests: 5 }])
    expect((await user.json('tools')).totals).toMatchObject({ calls: 3, errors: 0 })
    expect(nudged(session)).toEqual([false, false, false, false, true])
    expectNoHookError(user, session)
    expect(await user.manage('uninstall')).toMatchObject({ wasInstalled: true })
  })
})
