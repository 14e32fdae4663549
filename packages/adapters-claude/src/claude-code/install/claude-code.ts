import { execFile } from 'node:child_process'
import { dirname, join, parse } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { InterkitError } from '@interkit/stat-core'
import { expandPath } from '@interkit/stat-core/internal/files'
import { type Command, findCommand } from '../../host/find-program.ts'
import { type Environment, locate } from '../../host/locations.ts'

const TIMEOUT_MS = 120_000
const MAX_QUOTED_LENGTH = 600
/** Where its installers put it. The second is reached through a shell alias, never the PATH. */
const USUAL_FOLDERS = ['~/.local/bin', '~/.claude/local']

/** The user's Claude Code, set to work on one config folder. */
export interface ClaudeCode {
  command: Command
  env: Environment
  settings: string
  warnings: string[]
}

interface Output {
  stdout: string
  stderr: string
}

export function findClaudeCode(env: Environment): ClaudeCode {
  const folders = locate(env).transcripts.map((projects) => dirname(projects))
  const folder = folders[0] as string
  const isNamed = /[^\s,]/.test(env.CLAUDE_CONFIG_DIR ?? '')
  const severalFolders = `CLAUDE_CONFIG_DIR names several folders, and Claude Code takes one. This applies to ${folder} only. Repeat it with each of the others alone.`
  return {
    command: claudeCommand(env),
    // Naming even the default folder would move the file in which Claude Code keeps its sign-in.
    env: { ...env, CLAUDE_CONFIG_DIR: isNamed ? folder : undefined },
    settings: join(folder, 'settings.json'),
    warnings: isNamed && folders.length > 1 ? [severalFolders] : [],
  }
}

/** Runs `claude plugin <args>`, and throws unless it succeeds. */
export function runPluginCommand({ command, env }: ClaudeCode, args: string[], timeout = TIMEOUT_MS): Promise<Output> {
  const name = `\`claude plugin ${args.join(' ')}\``
  const [program, ...first] = command
  // Outside any project, whose settings it would otherwise read and edit too.
  const options = { env, cwd: parse(program).root, timeout, killSignal: 'SIGKILL' } as const
  return new Promise((resolve, reject) => {
    const child = execFile(program, [...first, 'plugin', ...args], options, (cause, stdout, stderr) => {
      if (cause === null) return resolve({ stdout, stderr })
      if (cause.killed) {
        const message = `${name} did not end within ${timeout / 1000} s. Run it yourself to see why, then try again.`
        return reject(new InterkitError('APP_TIMEOUT', message, { cause }))
      }
      const said = linesOf(stderr.trim() || stdout)
        .join(' ')
        .slice(0, MAX_QUOTED_LENGTH)
      const message = `${name} failed (${said || (cause.code ?? cause.signal)}). Fix that, or update Claude Code, then try again.`
      reject(new InterkitError('APP_FAILED', message, { cause }))
    })
    child.stdin?.end()
  })
}

/** A command succeeds even when Claude Code will ignore the settings it wrote, and only a warning says so. */
export function warningsIn({ stdout, stderr }: Output): string[] {
  return linesOf(`${stdout}\n${stderr}`)
    .filter((line) => line.startsWith('⚠'))
    .map((line) => line.replace(/^⚠\s*/, 'Claude Code warns: '))
}

function linesOf(output: string): string[] {
  return stripVTControlCharacters(output)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
}

function claudeCommand(env: Environment): Command {
  const usual = USUAL_FOLDERS.map((folder) => expandPath(folder, env))
  const command = findCommand('claude', env, usual)
  if (command !== null) return command
  throw new InterkitError(
    'NOT_FOUND',
    'There is no `claude` on the PATH, and plugins are managed through it. Install Claude Code, or add its folder to the PATH.',
  )
}
