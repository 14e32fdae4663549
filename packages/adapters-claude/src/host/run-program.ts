import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { InterkitError } from '@interkit/stat-core'
import { findCommand, findProgram } from './find-program.ts'
import { type Place, pathFrom } from './locations.ts'

const GIT_TIMEOUT_MS = 20_000
/** Several programs may hang in turn, and callers wait for 10 s. */
const ASK_TIMEOUT_MS = 3000

/** What a program prints, trimmed, or `null` if it is missing, fails or takes too long. */
export function ask(name: string, args: string[], place: Place): Promise<string | null> {
  const [program, ...first] = findCommand(name, place.env) ?? []
  const options = { ...place, timeout: ASK_TIMEOUT_MS, killSignal: 'SIGKILL', maxBuffer: 1e8 } as const
  return new Promise((resolve) => {
    if (program === undefined) return resolve(null)
    execFile(program, [...first, ...args], options, (cause, stdout) =>
      resolve(cause === null ? stdout.trim() : null),
    ).stdin?.end()
  })
}

/** What git prints in the place's folder. `gitFailure` tells why it threw. */
export async function git(place: Place, ...args: string[]): Promise<string> {
  const folder = pathFrom(place)
  // Inside a git hook, these would point every command at the hook's repository.
  const env = {
    ...place.env,
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_NO_LAZY_FETCH: '1',
    LC_ALL: 'C',
  }
  // By a bare name, Windows would look in the current folder first.
  const program = findProgram('git', env)
  try {
    if (program === null) throw Object.assign(new Error('git is not on the PATH'), { code: 'ENOENT' })
    const options = { env, timeout: GIT_TIMEOUT_MS, maxBuffer: 1e8 }
    return (await promisify(execFile)(program, ['-C', folder, ...args], options)).stdout
  } catch (cause) {
    const message = `git could not read ${folder} (${gitFailure({ cause }).reason}). Try \`git status\` there.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  }
}

export function gitFailure(error: unknown): {
  kind: 'no-git' | 'no-folder' | 'no-repository' | 'other'
  reason: string
} {
  const { code, stderr = '' } = (error as { cause?: { code?: string; stderr?: string } }).cause ?? {}
  const reason = stderr.split('\n')[0] || 'it took too long'
  if (code === 'ENOENT') return { kind: 'no-git', reason }
  if (stderr.includes('not a git repository')) return { kind: 'no-repository', reason }
  return { kind: stderr.includes('cannot change to') ? 'no-folder' : 'other', reason }
}

/** `null` outside a repository, or without git. */
export async function repositoryRoot(place: Place): Promise<string | null> {
  try {
    return (await git(place, 'rev-parse', '--show-toplevel')).trimEnd()
  } catch (error) {
    const { kind } = gitFailure(error)
    if (kind === 'no-git' || kind === 'no-repository') return null
    throw error
  }
}
