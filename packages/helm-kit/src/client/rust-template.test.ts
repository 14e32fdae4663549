import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, existsSync, readdirSync, statSync } from 'node:fs'
import { userInfo } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { lacks, tempFolder, writeTree } from '../../../../testing/files.ts'
import { auditApp, connect, runJourney, runTrials } from './index.ts'

const CRATES = '/usr/share/cargo/registry'
const BUILD_MS = 900_000
const project = tempFolder()
const env = {
  ...process.env,
  CARGO_HOME: tempFolder(),
  CARGO_TARGET_DIR: join(project, 'target'),
  // Tests have a home of their own, in which rustup would find no toolchain.
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(userInfo().homedir, '.rustup'),
}
const hasCargo = spawnSync('cargo', ['--version'], { env }).status === 0
const hasCrates = existsSync(CRATES) && readdirSync(CRATES).some((crate) => crate.startsWith('hyper-0.14'))

function build(...options) {
  return promisify(execFile)('cargo', ['rustc', '--offline', '--', '-Dwarnings', ...options], { cwd: project, env })
}

function run() {
  const child = spawn(join(project, 'target/debug/diagnostics-template'), ['0'])
  onTestFinished(() => child.kill())
  return { child, firstLine: once(createInterface(child.stdout), 'line').then(([line]) => line) }
}

async function start() {
  const { child, firstLine } = run()
  const url = (await firstLine).replace('Diagnostics at ', '')
  return { child, url, app: connect({ url }) }
}

describe.skipIf(lacks("cargo with Debian's hyper, tokio, serde-json and getrandom", hasCargo && hasCrates))(
  'Rust',
  () => {
    beforeAll(async () => {
      cpSync(new URL('../../templates/rust', import.meta.url), project, { recursive: true })
      const sources = `[source.crates-io]\nreplace-with = "debian"\n[source.debian]\ndirectory = "${CRATES}"`
      writeTree(project, { '.cargo/config.toml': `${sources}\n[profile.dev]\ndebug = false` })
      await build()
    }, BUILD_MS)

    test('the client reads, drives, asserts and diffs', async () => {
      const { app } = await start()
      expect(await app.state({ path: 'economy' })).toEqual({ grain: 0, market_api_key: '[redacted]' })
      expect((await app.control('step', { count: 10 })).result).toEqual({ tick: 10 })
      expect((await app.diff({ steps: 5 })).deltas).toEqual({
        'economy.grain': '+15 (+50.0%)',
        'simulation.tick': '+5 (+50.0%)',
      })
      expect((await app.assert('economy.grain == 3 * simulation.tick')).result).toBe(true)
      await expect(app.control('step', { count: -1 })).rejects.toThrow('count must be a whole number')
      await expect(app.control('jump')).rejects.toThrow('for step, reset')
    })

    test('journeys and trials run, and health follows the state', async () => {
      const { app } = await start()
      const step = { steps: 2, expect: 'simulation.tick == 2', changes: ['simulation'] }
      expect((await runJourney(app, { name: 'Tick', steps: [step] })).steps[0].unexpected).toEqual(['economy.grain'])

      const checks = [{ name: 'copes', params: { steps: 100 }, expect: 'healthy' }]
      expect((await runTrials(app, { trials: 5, checks })).checks).toMatchObject([{ verdict: 'flaky', passes: 3 }])
      expect((await app.health()).status).toBe('degraded')
      await app.control('step', { count: 5000 })
      expect((await app.health()).status).toBe('unhealthy')
    })

    test('every guard holds, and the token is private and goes with the app', async () => {
      const { child, url } = await start()
      const { level, points } = await auditApp({ url })
      expect(level).toBe(1)
      expect(points.filter(({ priority, status }) => priority !== 'P2' && status !== 'pass')).toEqual([])

      const tokenFile = join(process.env.INTERKIT_HOME, 'diag', `${new URL(url).port}.json`)
      expect(statSync(tokenFile).mode & 0o777).toBe(0o600)
      child.stdin.end()
      await once(child, 'exit')
      expect(existsSync(tokenFile)).toBe(false)
    })

    test('without debug assertions, as in a release, there is no server', { timeout: BUILD_MS }, async () => {
      await build('-Cdebug-assertions=off')
      const { child, firstLine } = run()
      child.stdin.write('\n')
      expect(await firstLine).toBe('Tick 1: 3 grain')
    })
  },
)
