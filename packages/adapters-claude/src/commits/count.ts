import { execFile } from 'node:child_process'
import { promisify } from 'node:util'

export interface Commits {
  /** The repository's folder, and those of its worktrees. */
  folders: string[]
  count: number
  /** Whose commits were counted. `null` is everyone's. */
  author: string | null
}

const TIMEOUT_MS = 20_000

/**
 * Counts the commits on `HEAD` that landed in a window, merges left out. The cost is one person's, so only the
 * configured user's commits count, unless they have none there. Returns why not, if it cannot.
 */
export async function countCommits(folder: string, from: string, to: string): Promise<Commits | { problem: string }> {
  // Inside a git hook, these would point every command at the hook's repository.
  const env = { ...process.env, GIT_DIR: undefined, GIT_WORK_TREE: undefined, LC_ALL: 'C' }
  const git = async (...args: string[]) =>
    (
      await promisify(execFile)('git', ['-C', folder, ...args], { env, timeout: TIMEOUT_MS, maxBuffer: 1e8 })
    ).stdout.split('\n')

  try {
    const [root = folder] = await git('rev-parse', '--show-toplevel')
    const worktrees = (await git('worktree', 'list', '--porcelain')).flatMap(
      (line) => /^worktree (.+)/.exec(line)?.[1] ?? [],
    )
    const [email = ''] = await git('config', '--default', '', 'user.email')
    const authors = (
      await git('rev-list', '--ignore-missing', '--no-merges', '--format=%ct %ae', 'HEAD', '--')
    ).flatMap((line) => {
      const [, seconds, author = ''] = /^(\d+) (.*)/.exec(line) ?? []
      const time = Number(seconds) * 1000
      return time >= Date.parse(from) && time < Date.parse(to) ? [author.toLowerCase()] : []
    })
    const own = authors.filter((author) => email !== '' && author === email.toLowerCase())
    return { folders: [root, ...worktrees], count: own.length || authors.length, author: own.length > 0 ? email : null }
  } catch (cause) {
    const { code, stderr = '' } = cause as { code?: string; stderr?: string }
    if (code === 'ENOENT') return { problem: 'git is not installed.' }
    if (/not a git repository|cannot change to/.test(stderr))
      return { problem: `${folder} is not in a git repository.` }
    return { problem: `git could not read ${folder}: ${stderr.split('\n')[0] || 'it took too long'}` }
  }
}
