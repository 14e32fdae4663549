// Runs the pnpm that package.json names, on a machine that has only npm.

import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

export const INSTALL = [
  'install',
  '--frozen-lockfile',
  '--config.confirmModulesPurge=false',
  '--config.updateNotifier=false',
]

/** Ends this process if pnpm fails. */
export function pnpm(args, { env, stdout = process.stderr, hint = '' }) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  // Through a shell, because npx is a batch file on Windows. No argument needs quotes.
  const { status } = spawnSync(['npx', '-y', packageManager, ...args].join(' '), {
    cwd: root,
    env,
    stdio: ['ignore', stdout, 'inherit'],
    shell: true,
  })
  if (status !== 0) fail(`\`pnpm ${args.join(' ')}\` failed. ${hint}`.trim())
}

export function fail(message) {
  console.error(message)
  process.exit(2)
}
