import { type Place, pathFrom } from '../host/locations.ts'
import { foldersOfRepository } from '../host/repository.ts'
import { git, gitFailure } from '../host/run-program.ts'

export interface Commits {
  /** The repository's folder, and those of its worktrees. */
  folders: string[]
  count: number
  /** Whose commits were counted. `null` is everyone's. */
  author: string | null
}

/**
 * Counts the commits on `HEAD` that landed in a window, merges left out. The cost is one person's, so only the
 * configured user's commits count, unless they have none there. Returns why not, if it cannot.
 */
export async function countCommits(place: Place, from: string, to: string): Promise<Commits | { problem: string }> {
  const folder = pathFrom(place)
  const lines = async (...args: string[]) => (await git(place, ...args)).split('\n')

  try {
    const folders = await foldersOfRepository(place)
    const [email = ''] = await lines('config', '--default', '', 'user.email')
    const authors = (
      await lines('rev-list', '--ignore-missing', '--no-merges', '--format=%ct %ae', 'HEAD', '--')
    ).flatMap((line) => {
      const [, seconds, author = ''] = /^(\d+) (.*)/.exec(line) ?? []
      const time = Number(seconds) * 1000
      return time >= Date.parse(from) && time < Date.parse(to) ? [author.toLowerCase()] : []
    })
    const own = authors.filter((author) => email !== '' && author === email.toLowerCase())
    return { folders, count: own.length || authors.length, author: own.length > 0 ? email : null }
  } catch (error) {
    const { kind, reason } = gitFailure(error)
    if (kind === 'no-git') return { problem: 'git is not installed.' }
    if (kind === 'other') return { problem: `git could not read ${folder}: ${reason}` }
    return { problem: `${folder} is not in a git repository.` }
  }
}
