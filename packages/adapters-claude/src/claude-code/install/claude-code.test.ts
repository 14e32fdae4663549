import { chmodSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, it } from 'vitest'
import { tempFolder, writeTree } from '../../../../../testing/files.ts'
import { findClaudeCode, runPluginCommand } from './claude-code.ts'

function homeWith(path, script = '') {
  const home = writeTree(tempFolder(), { [path]: `#!/bin/sh\n${script}\n` })
  chmodSync(join(home, path), 0o755)
  return home
}

it('finds an installation that only a shell alias names', () => {
  const HOME = homeWith('.claude/local/claude')
  expect(findClaudeCode({ HOME })).toMatchObject({
    command: [join(HOME, '.claude/local/claude')],
    settings: join(HOME, '.claude/settings.json'),
  })
})

it('takes no program from a relative folder on the PATH', () => {
  const HOME = homeWith('bin/claude')
  expect(() => findClaudeCode({ HOME, PATH: relative('.', join(HOME, 'bin')) })).toThrow('no `claude` on the PATH')
})

it('ends a command that hangs', async () => {
  const claude = findClaudeCode({ HOME: homeWith('.local/bin/claude', 'exec /bin/sleep 600') })
  await expect(runPluginCommand(claude, ['list'], 50)).rejects.toMatchObject({
    code: 'APP_TIMEOUT',
    message: expect.stringContaining('`claude plugin list` did not end'),
  })
})
