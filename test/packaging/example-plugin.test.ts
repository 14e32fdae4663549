// A sibling plugin's whole path: from the tarballs, through a hook of the real Claude Code, to the CLI.

import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { CURRENT, createClaudeUser, lacksClaudeCode } from '../../apps/cli/test/support/claude-code.ts'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { createMachine, INSTALL_MS, pack } from './machine.ts'

async function buildExample() {
  const tarballs = await pack()
  const cwd = writeTree(tempFolder(), { 'package.json': '{ "private": true }' })
  await createMachine().succeed(['npm', 'install', tarballs['track-core'], tarballs['stat-core']], { cwd })
  cpSync(join(cwd, 'node_modules/@interkit/track-core/examples/plugin'), cwd, { recursive: true })
  rmSync(join(cwd, 'dist'), { recursive: true })
  const paths = { entryPoints: [join(cwd, 'src/stop.js')], outfile: join(cwd, 'dist/stop.cjs') }
  expect((await build({ ...paths, bundle: true, platform: 'node' })).warnings).toEqual([])
  rmSync(join(cwd, 'node_modules'), { recursive: true })
  return cwd
}

test.skipIf(lacksClaudeCode())(
  "the example plugin records an observation and a reply's usage, with no native code",
  async () => {
    const user = createClaudeUser(CURRENT)
    const say = (text) => [{ blocks: [{ type: 'text', text }], gapMs: 0 }]
    const session = await user.runSession(
      { main: say('The tests pass.'), '@other': say('YES') },
      {
        args: ['--plugin-dir', await buildExample()],
        env: { REPLY_GRADER_API_KEY: 'mock', NODE_OPTIONS: '--no-addons' },
      },
    )
    expect(readdirSync(user.home)).toEqual(['journal'])

    const { metrics } = await user.json(`track status --session ${session.id}`)
    expect(metrics).toContainEqual(expect.objectContaining({ name: 'reply_names_check', observations: 1, mean: 1 }))
    const { usage } = session.bill.requests.find(({ tag }) => tag === '@other')
    expect((await user.json('usage --by source --tag plugin=reply-grader')).rows).toMatchObject([
      { key: 'api', requests: 1, inputTokens: usage.input, outputTokens: usage.output, unpricedRequests: 0 },
    ])
  },
  INSTALL_MS,
)
