import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { expect } from 'vitest'
import { tempFolder, writeTree } from '../../../../testing/files.ts'

/** The command line that starts the built CLI. */
export const INTERKIT = [process.execPath, fileURLToPath(new URL('../../dist/interkit.cjs', import.meta.url))]

/** Shared, so that each machine need not compile the CLI again. */
const CACHE = fileURLToPath(new URL('../../node_modules/.cache', import.meta.url))

/** A user with a home of their own, and `tree` in Claude Code's `projects` folder. */
export function createMachine(tree = {}, variables = {}) {
  const root = tempFolder()
  const env = {
    PATH: process.env.PATH,
    HOME: root,
    XDG_CACHE_HOME: CACHE,
    CLAUDE_CONFIG_DIR: join(root, 'claude'),
    INTERKIT_HOME: join(root, 'interkit'),
    INTERKIT_CONTEXT_DIR: root,
    TZ: 'UTC',
    ...variables,
  }
  const projects = writeTree(join(root, 'claude', 'projects'), tree)

  function start([program, ...args], moreEnv = {}, stdin = undefined) {
    const child = spawn(program, args, {
      cwd: root,
      env: { ...env, ...moreEnv },
      stdio: [stdin === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
    })
    child.stdin?.on('error', () => {}).end(stdin)
    const read = (stream) => text(stream).catch(() => '')
    const done = Promise.all([once(child, 'close'), read(child.stdout), read(child.stderr)]).then(
      ([[code, signal], stdout, stderr]) => ({ code, signal, stdout, stderr }),
    )
    return { child, done }
  }

  const run = (line, moreEnv = {}) => start([...INTERKIT, ...line.split(' ').filter(Boolean)], moreEnv).done

  /** The output of a run that must succeed. */
  async function output(line, moreEnv = {}) {
    const { code, stdout, stderr } = await run(line, moreEnv)
    expect(code, stderr).toBe(0)
    return stdout
  }

  return {
    root,
    env,
    projects,
    home: env.INTERKIT_HOME,
    database: join(env.INTERKIT_HOME, 'ledger.db'),
    start,
    run,
    output,
    json: async (line, moreEnv = {}) => JSON.parse(await output(`${line} --json`, moreEnv)),
    configure: (config) => writeTree(env.INTERKIT_HOME, { 'config.json': JSON.stringify(config) }),
    deleteTranscripts: () => rmSync(projects, { recursive: true }),
  }
}

/** Exit code 2, nothing on stdout, and a message with no stack trace. */
export function expectRefusal({ code, stdout, stderr }, message) {
  expect(stderr).toMatch(message)
  expect(stderr).toMatch(/^interkit: /)
  expect(stderr).not.toMatch(/^\s+at |Unexpected failure/m)
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' })
}

export function costsByKey(rows) {
  return rows.map(({ key, costUsd }) => [key, costUsd])
}

/** A table's lines, cut into cells. */
export function cellsOf(output) {
  return output
    .trimEnd()
    .split('\n')
    .map((line) => line.trim().split(/ {2,}/))
}
