// The skills' own commands, in the Bash sandbox of the real Claude Code.

import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import { lacks, writeTree } from '../../../../testing/files.ts'
import { CURRENT, createClaudeUser, lacksClaudeCode } from '../support/claude-code.ts'
import { HISTORY } from '../support/history.ts'
import { PLUGIN } from '../support/plugin.ts'

const has = (program) => spawnSync(program, [program === 'socat' ? '-V' : '--version']).status === 0
const LAUNCH = `node "${join(PLUGIN, 'dist/interkit.cjs')}"`
const APP = fileURLToPath(new URL('../support/healthy-app.js', import.meta.url))

/** Those of a skill's commands that start the CLI, as Claude Code hands them to the model. */
function commandsOf(skill) {
  const text = readFileSync(join(PLUGIN, 'skills', skill, 'SKILL.md'), 'utf8')
  return text.replaceAll(/\$\{CLAUDE_PLUGIN_ROOT\}/g, PLUGIN).match(/^node .*/gm)
}

/** A user with history, metrics, and an app that starts beside Claude Code, outside its sandbox. */
async function createUser() {
  const user = createClaudeUser(CURRENT)
  writeTree(join(user.config, 'projects'), HISTORY)
  writeTree(user.project, {
    'CLAUDE.md': '## Diagnostic Server\n\nPort: 9876\n',
    'metrics.json': JSON.stringify({ metrics: [{ name: 'pass_rate', direction: 'higher', feature: 'F2' }] }),
  })
  await user.manage('install')
  await user.json(`track define ${join(user.project, 'metrics.json')}`)
  await user.json('track record pass_rate 1')
  return user
}

/** What each command printed, and whether it failed. */
async function inSandbox(user, commands, sandbox = {}) {
  const turn = (block) => ({ blocks: [block], gapMs: 0 })
  const main = commands.map((command) => turn({ type: 'tool_use', name: 'Bash', input: { command } }))
  const { lines, id } = await user.runSession(
    { main: [...main, turn({ type: 'text', text: 'Done.' })] },
    {
      args: ['--allowedTools', 'Bash'],
      settings: {
        sandbox: { enabled: true, ...sandbox },
        hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `node "${APP}"` }] }] },
      },
    },
  )
  return lines
    .filter((line) => line.sessionId === id && Array.isArray(line.message?.content))
    .flatMap((line) => line.message.content.filter(({ type }) => type === 'tool_result'))
    .map(({ content, is_error }) => ({ text: content, failed: is_error }))
}

describe.skipIf(lacksClaudeCode() || lacks('bubblewrap and socat', has('bwrap') && has('socat')))(
  'in the sandbox',
  () => {
    test('every report of a skill works, and the rest name the setting that they need', async () => {
      const skills = ['cost', 'report', 'analyze', 'status', 'metrics', 'feature-report']
      const reports = [...new Set(skills.flatMap(commandsOf))]
      const others = ['track record pass_rate 0', 'sync', 'diag health', 'usage --db postgres://127.0.0.1:9876/team']
      const results = await inSandbox(await createUser(), [...reports, ...others.map((line) => `${LAUNCH} ${line}`)])

      for (const [index, command] of reports.entries())
        expect(results[index], command).toEqual({ failed: false, text: expect.stringMatching(/read-only/i) })
      expect(results.slice(reports.length).map(({ text }) => text)).toEqual([
        expect.stringMatching(/Not recorded.*sandbox\.filesystem\.allowWrite/),
        expect.stringMatching(/EROFS.*sandbox\.filesystem\.allowWrite/),
        expect.stringMatching(/may well be running.*sandbox\.excludedCommands/),
        expect.stringMatching(/sandbox\.excludedCommands/),
      ])
    }, 180_000)

    test('those settings allow it', async () => {
      const user = await createUser()
      const [recorded, synced, health] = await inSandbox(
        user,
        ['track record pass_rate 0 --json', 'sync', 'diag health'].map((line) => `${LAUNCH} ${line}`),
        { filesystem: { allowWrite: [user.home] }, excludedCommands: [`${LAUNCH} diag *`] },
      )
      expect(recorded.text).toContain('"ok": true')
      expect(synced).toEqual({ failed: false, text: expect.stringContaining('transcripts') })
      expect(health).toEqual({ failed: false, text: expect.stringContaining('healthy') })
    }, 180_000)
  },
)
