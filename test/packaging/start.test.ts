import { chmodSync, cpSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder, writeTree } from '../../testing/files.ts'
import { createMachine, ROOT } from './machine.ts'

/** A real install compiles for minutes, so this stands in for pnpm: it is as noisy, and fails at the step named. */
const NPX = `#!/bin/sh
seq -f "$3: line %g of the log" 20000
echo "$3: a warning" >&2
[ "$3" != "$FAILING" ]
`

function start(failing) {
  const cwd = writeTree(tempFolder(), {
    'bin/npx': NPX,
    'apps/cli/dist/interkit.cjs': 'console.log("the report")',
    'node_modules/better-sqlite3/index.js': 'module.exports = () => {}',
    'packages/empty': '',
  })
  for (const path of ['scripts', 'package.json', 'pnpm-lock.yaml'])
    cpSync(join(ROOT, path), join(cwd, path), { recursive: true })
  chmodSync(join(cwd, 'bin/npx'), 0o755)
  const env = { PATH: join(cwd, 'bin') + delimiter + process.env.PATH, FAILING: failing }
  return createMachine().run([process.execPath, 'scripts/run.js', 'start'], { cwd, env })
}

test('a fresh `npm start` shows its steps, and none of their logs', async () => {
  expect(await start('')).toEqual({
    code: 0,
    stdout: 'the report\n',
    stderr: expect.stringMatching(/^Installing\. .*\nBuilding\.\n$/),
  })
})

test.each(['install', 'exec'])('it shows the whole log of a `pnpm %s` that fails', async (step) => {
  const { code, stdout, stderr } = await start(step)
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
  expect(stderr.match(/ of the log$/gm)).toHaveLength(20_000)
  expect(stderr.slice(-500)).toMatch(new RegExp(`${step}: a warning\\n\\n\`pnpm ${step} .*\` failed`))
})
