// The real Claude Code. It always runs with an empty environment, a throwaway home and no network but loopback.

import { spawnSync } from 'node:child_process'
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, vi } from 'vitest'
import { lacks, readJson, readTree, tempFolder } from '../../../../testing/files.ts'
import { createMachine, INTERKIT } from './machine.ts'

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url))
const client = (version, path) =>
  inRepository(`node_modules/.cache/claude-code/${version}/node_modules/@anthropic-ai/${path}`)

/** `.ci/run` installs both. */
export const CURRENT = client('2.1.358', `claude-code-linux-${process.arch}/claude`)
export const OLDEST = client('2.1.100', 'claude-code/cli.js')
export const EXAMPLE_PLUGIN = inRepository('packages/track-core/examples/plugin')

const RUN_CLIENT = inRepository('../shared/tools/run-client.sh')
export const SYSTEM_PATH = `${dirname(process.execPath)}:/usr/bin:/bin:/usr/sbin:/sbin`
export const OFFLINE = [
  'unshare',
  '--net',
  ...(process.getuid?.() === 0 ? [] : ['--user', '--map-root-user']),
  ...['sh', '-ec', 'ip link set lo up; exec "$@"', 'sh'],
]

export function lacksClaudeCode() {
  const [unshare, ...args] = OFFLINE
  return (
    lacks('Claude Code', existsSync(CURRENT) && existsSync(OLDEST)) ||
    lacks('../shared/tools', existsSync(RUN_CLIENT)) ||
    lacks('A network namespace', spawnSync(unshare, [...args, 'true'], { env: { PATH: SYSTEM_PATH } }).status === 0)
  )
}

/** A user who has `claude`, and a home for interkit whose name is hard on shells. */
export function createClaudeUser(claude) {
  const out = tempFolder()
  const config = join(out, 'home', '.claude')
  const home = join(out, `it's "my" $home`)
  const settings = join(config, 'settings.json')
  for (const folder of [config, join(out, 'bin')]) mkdirSync(folder, { recursive: true })
  symlinkSync(claude, join(out, 'bin', 'claude'))
  const machine = createMachine(
    {},
    {
      PATH: `${join(out, 'bin')}:${SYSTEM_PATH}`,
      HOME: join(out, 'home'),
      CLAUDE_CONFIG_DIR: config,
      INTERKIT_HOME: home,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
  )

  async function succeed(command) {
    const result = await machine.start(command).done
    expect(result.code, result.stdout + result.stderr).toBe(0)
    return result
  }
  const offline = async (...command) => (await succeed([...OFFLINE, ...command])).stdout

  /** One `claude -p`, and the sync that its end starts. The mock API replies to the main thread with `scripts.main`. */
  async function runSession(scripts, { args = [], env = {}, settings: more = {} } = {}) {
    const scenario = join(out, 'scenario.json')
    const step = {
      prompt: 'Go on. [[main]]',
      args,
      env: { INTERKIT_HOME: home, INTERKIT_CONTEXT_DIR: machine.root, ...env },
    }
    // The driver writes settings.json anew, from these.
    const installed = existsSync(settings) ? readJson(settings) : {}
    writeFileSync(scenario, JSON.stringify({ settings: { ...installed, ...more }, steps: [step], scripts }))
    rmSync(join(out, 'ledger.json'), { force: true })
    const { stderr } = await succeed(['bash', RUN_CLIENT, claude, scenario, out])
    await vi.waitUntil(() => !isInterkitRunningIn(out), 90_000)

    const bill = readJson(out, 'ledger.json')
    expect(bill.client, stderr).toMatchObject([{ exit: 0, is_error: false }])
    const projects = existsSync(join(config, 'projects')) ? readTree(join(config, 'projects')) : {}
    const transcripts = Object.keys(projects).filter((path) => path.endsWith('.jsonl'))
    return {
      id: bill.client[0].session_id,
      bill,
      stderr,
      /** The body of each request, as JSON. */
      sent: linesOf(readFileSync(join(out, 'requests.jsonl'), 'utf8')).map(({ body }) => JSON.stringify(body)),
      lines: transcripts.flatMap((path) => linesOf(projects[path])),
    }
  }

  return {
    home,
    config,
    settings,
    project: join(out, 'home', 'app'),
    json: machine.json,
    configure: machine.configure,
    offline,
    runSession,
    /** `interkit claude <args> --json`, which starts Claude Code. */
    manage: async (...args) => JSON.parse(await offline(...INTERKIT, 'claude', ...args, '--json')),
    plugins: async () =>
      JSON.parse(await offline('claude', 'plugin', 'list', '--json')).filter(({ id }) => !id.endsWith('@builtin')),
  }
}

/** `state/sync-started` cannot tell: the sync of a session's start may remove the note of its end's. */
function isInterkitRunningIn(folder) {
  return readdirSync('/proc').some((pid) => {
    try {
      const isInside = readlinkSync(`/proc/${pid}/cwd`).startsWith(folder)
      return isInside && readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('interkit.cjs')
    } catch {
      return false
    }
  })
}

function linesOf(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line))
}
