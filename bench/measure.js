import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const CCUSAGE_VERSION = '20.0.24'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

/** Installs ccusage's native binary on first use, outside the lockfile: only the benchmark needs it. */
export function ccusageBinary() {
  const prefix = here('../node_modules/.cache/ccusage')
  const name = `@ccusage/ccusage-${process.platform}-${process.arch}`
  const binary = join(prefix, 'node_modules', name, 'bin', process.platform === 'win32' ? 'ccusage.exe' : 'ccusage')
  if (!existsSync(binary)) {
    mkdirSync(prefix, { recursive: true })
    const args = ['install', '--prefix', prefix, '--no-save', '--ignore-scripts', `${name}@${CCUSAGE_VERSION}`]
    spawnSync('npm', args, { stdio: ['ignore', 2, 2], shell: process.platform === 'win32' })
    if (!existsSync(binary)) throw new Error(`Could not install ${name}@${CCUSAGE_VERSION}.`)
    chmodSync(binary, 0o755)
  }
  return binary
}

/** Both programs run as whole processes in the same bare environment, with a home of their own. */
export function timed(command, args, { folders, codexHome, home }, input = undefined) {
  mkdirSync(home, { recursive: true })
  const env = {
    HOME: home,
    INTERKIT_HOME: home,
    CLAUDE_CONFIG_DIR: folders.join(','),
    CODEX_HOME: codexHome,
    INTERKIT_CONTEXT_DIR: home,
    TZ: 'UTC',
  }
  const start = performance.now()
  const { status, stdout, stderr } = spawnSync(command, args, { env, input, encoding: 'utf8', maxBuffer: 1e9 })
  const seconds = (performance.now() - start) / 1000
  if (status !== 0) throw new Error(`${command} failed: ${stderr}`)
  return { seconds, stdout, json: stdout.startsWith('{') ? JSON.parse(stdout) : null }
}

export function runCcusage(binary, agent, place) {
  return timed(binary, [agent, 'daily', '--offline', '--json'], place)
}

export function runInterkit(place, args = ['usage', '--by', 'day']) {
  const preload = ['--require', here('./peak-memory.cjs')]
  const run = timed(process.execPath, [...preload, here('../apps/cli/dist/interkit.cjs'), ...args, '--json'], place)
  return { ...run, megabytes: (Number(readFileSync(join(place.home, 'peak-kilobytes'), 'utf8')) * 1024) / 1e6 }
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b)
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

export function runBareNode(place) {
  return timed(process.execPath, ['-e', ''], place)
}

/** As `1.20 (1.10 to 1.45)`: the median and the range. */
export function describeRatios(ratios) {
  return `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`
}

/** A first sync's backup may still be writing there. */
export function removeFolder(folder, tries = 20) {
  try {
    rmSync(folder, { recursive: true, force: true })
  } catch (error) {
    if (error.code !== 'ENOTEMPTY' || tries === 1) throw error
    removeFolder(folder, tries - 1)
  }
}
