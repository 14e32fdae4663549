// Runs the pnpm that package.json names, on a machine that has only npm.

import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const root = fileURLToPath(new URL('..', import.meta.url))

export const INSTALL = [
  'install',
  '--frozen-lockfile',
  '--config.confirmModulesPurge=false',
  '--config.updateNotifier=false',
]

/** Ends this process if pnpm fails. Unless `isShown`, its output appears only then. */
export function pnpm(args, { env, isShown = false, hint = '' }) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
  // Through a shell, because npx is a batch file on Windows. No argument needs quotes.
  const { status, stdout } = spawnSync(['npx', '-y', packageManager, ...args, '2>&1'].join(' '), {
    cwd: root,
    env,
    stdio: ['ignore', isShown ? 'inherit' : 'pipe', 'inherit'],
    maxBuffer: Infinity,
    shell: true,
  })
  if (status !== 0) fail(`${stdout ?? ''}\n\`pnpm ${args.join(' ')}\` failed. ${hint}`.trim())
}

export function fail(message) {
  // `console.error` may still be writing a long log to a pipe when the process ends.
  writeFileSync(2, `${message}\n`)
  process.exit(2)
}
