// The one command behind `npm start`, `npm test` and `npm run bench`. It needs only Node and npm,
// and keeps stdout for the program's own output, so that `npm start --silent -- --json` can be piped.

import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fail, INSTALL, pnpm, root } from './pnpm.js'

const cli = join(root, 'apps/cli/dist/interkit.cjs')
const [task, ...args] = process.argv.slice(2)
const [major, minor] = process.versions.node.split('.').map(Number)

if (major < 20 || (major === 20 && minor < 19))
  fail(`interkit needs Node 20.19+, 22.14+ or 24+, and this is ${process.version}.`)

const env = { ...process.env, NODE_MAJOR: String(major), TURBO_TELEMETRY_DISABLED: '1' }
// Compiling against this Node's own headers needs no download, and cannot pick another Node's.
const nodePrefix = dirname(dirname(process.execPath))
if (existsSync(join(nodePrefix, 'include/node/node.h'))) env.npm_config_nodedir = nodePrefix

if (task === 'test') {
  // On the oldest Node, this catches a new dependency that has left it behind.
  install(major === 20 ? ['--config.engineStrict=true'] : [])
  const tasks = ['lint', 'types', 'knip', 'imports', 'test']
  pnpm(['exec', 'turbo', 'run', ...tasks, '--continue', '--concurrency=2'], { env, isShown: true })
} else {
  buildIfChanged()
  const script = task === 'bench' ? join(root, 'bench/run.js') : cli
  // npm runs scripts in the repository, but relative paths mean the folder that the user is in.
  const { status } = spawnSync(process.execPath, [script, ...args], { stdio: 'inherit', cwd: process.env.INIT_CWD })
  process.exit(status ?? 2)
}

function buildIfChanged() {
  const stampFile = join(root, 'node_modules/.interkit-built')
  const stamp = fingerprint()
  if (existsSync(cli) && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return
  install()
  console.error('Building.')
  pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only'], { env })
  writeFileSync(stampFile, stamp)
}

function fingerprint() {
  const hash = createHash('sha256')
    .update(process.version)
    .update(readFileSync(join(root, 'pnpm-lock.yaml')))
  const add = (folder) => {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (/^(?:node_modules|dist|\..*|.*\.generated\.ts)$/.test(entry.name)) continue
      const path = join(folder, entry.name)
      if (entry.isDirectory()) add(path)
      else hash.update(path).update(readFileSync(path))
    }
  }
  for (const folder of ['apps', 'packages']) add(join(root, folder))
  return hash.digest('hex')
}

function install(flags = []) {
  console.error('Installing. The first time can take a few minutes, while SQLite compiles.')
  const hint = 'If SQLite did not compile, install python3, make and a C++ compiler.'
  pnpm([...INSTALL, ...flags], { env, hint })
  // A build for another Node installs without complaint and then does not load.
  const probe = spawnSync(process.execPath, ['-e', "require('better-sqlite3')(':memory:')"], {
    cwd: join(root, 'apps/cli'),
  })
  if (probe.status === 0) return
  console.error(`Compiling SQLite for Node ${process.versions.node}.`)
  pnpm(['-r', 'rebuild', 'better-sqlite3'], { env, hint })
}
