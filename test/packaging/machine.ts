// A user's machine: a chosen Node, an empty home, and nothing of the checkout.

import { execFile, execSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { userInfo } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect } from 'vitest'
import { lacks, readJson, tempFolder } from '../../testing/files.ts'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const PACKAGES = ['adapters-claude', 'cli', 'helm-kit', 'stat-core', 'track-core']
export const { version: VERSION } = readJson(ROOT, 'apps/cli/package.json')
export const INSTALL_MS = 900_000

const FOLDERS = process.env.PATH.split(delimiter).filter((folder) => !folder.includes('node_modules/.bin'))
const NODES = [process.execPath, ...FOLDERS.map((folder) => join(folder, 'node'))].filter((path) => existsSync(path))
const NETWORK = /^(?:\w+_proxy|npm_config_registry|NODE_EXTRA_CA_CERTS)$/i

const askDeveloper = (command) =>
  execSync(command, { cwd: ROOT, env: { ...process.env, HOME: userInfo().homedir }, encoding: 'utf8' }).trim()

/** The developer's own registry settings and download caches, which an empty home would hide. */
const REGISTRY = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => NETWORK.test(name))),
  ...Object.fromEntries(
    askDeveloper('npm config get cache userconfig globalconfig')
      .split('\n')
      .map((line) => /^(\w+)=(.*)$/.exec(line))
      .map(([, name, value]) => [`npm_config_${name}`, value]),
  ),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
}

function findNode(version) {
  const isIt = (node) => String(spawnSync(node, ['--version']).stdout).startsWith(`v${version}.`)
  return NODES.find(isIt)
}

export function lacksNode(version) {
  return lacks(`Node ${version} on the PATH`, findNode(version) !== undefined)
}

/** With the Node of that version, such as 24 or "22.13", or else the one that runs the tests. */
export function createMachine(version) {
  const bin = dirname(realpathSync(version === undefined ? process.execPath : findNode(version)))
  const home = tempFolder()
  const env = {
    ...REGISTRY,
    PATH: [bin, ...FOLDERS].join(delimiter),
    HOME: home,
    CLAUDE_CONFIG_DIR: join(home, '.claude'),
    INTERKIT_HOME: join(home, '.interkit'),
    INTERKIT_CONTEXT_DIR: home,
    TMPDIR: tempFolder(),
    npm_config_nodedir: dirname(bin),
  }

  const run = ([program, ...args], options = {}) =>
    new Promise((resolve) => {
      const settings = { cwd: home, maxBuffer: 1e8, ...options, env: { ...env, ...options.env } }
      execFile(program, args, settings, (error, stdout, stderr) =>
        resolve({ code: error === null ? 0 : (error.code ?? error.signal), stdout, stderr }),
      ).stdin.end()
    })

  async function succeed(command, options) {
    const { code, stdout, stderr } = await run(command, options)
    expect(code, `${command.join(' ')}\n${stdout}${stderr}`).toBe(0)
    return stdout
  }

  return { home, run, succeed }
}

const PNPM = ['npx', '-y', readJson(ROOT, 'package.json').packageManager]

/** Where pnpm keeps what the checkout's install downloaded. */
export function pnpmStore() {
  return dirname(askDeveloper([...PNPM, 'store', 'path'].join(' ')))
}

/** The path of each package's tarball, as a release would make it. */
export async function pack() {
  const folder = tempFolder()
  const command = [...PNPM, '--filter', '@interkit/*', 'pack', '--pack-destination', folder]
  await createMachine().succeed(command, { cwd: ROOT })
  const fileOf = (name) => `interkit-${name}-${VERSION}.tgz`
  expect(readdirSync(folder).sort()).toEqual(PACKAGES.map(fileOf))
  return Object.fromEntries(PACKAGES.map((name) => [name, join(folder, fileOf(name))]))
}
