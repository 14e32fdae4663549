import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readJson, tempFolder } from '../../../testing/files.ts'
import { openStore } from './store.ts'

/** Runs the hook as Claude Code does, from a copy that is far from any node_modules. */
function stop(input, stderr = '') {
  const root = tempFolder()
  cpSync(new URL('../examples/plugin', import.meta.url), root, { recursive: true })
  const { command } = readJson(root, 'hooks/hooks.json').hooks.Stop[0].hooks[0]
  const env = { ...process.env, CLAUDE_PLUGIN_ROOT: root }
  expect(spawnSync(command, { shell: true, env, input, encoding: 'utf8' })).toMatchObject({
    status: 0,
    stdout: '',
    stderr,
  })
}

test('the example plugin records the length of each final reply', async () => {
  const { statusOf } = await openStore()
  stop(JSON.stringify({ session_id: 'a', last_assistant_message: 'Done 🎉' }))
  stop(JSON.stringify({ session_id: 'b', last_assistant_message: 'No' }))
  expect(await statusOf('reply_characters')).toMatchObject({ observations: 2, mean: 4 })
})

test.each(['', 'null', '{"session_id":"a"}'])('it records nothing for %j', async (input) => {
  const { statusOf } = await openStore()
  stop(input, input.startsWith('{') ? '' : expect.stringMatching(/^reply-grader: .*\n$/))
  expect(await statusOf('reply_characters')).toBeUndefined()
})
