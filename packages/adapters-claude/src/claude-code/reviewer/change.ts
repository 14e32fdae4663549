import { lstatSync, readFileSync } from 'node:fs'
import { InterkitError } from '@interkit/stat-core'
import { type Place, pathFrom } from '../../host/locations.ts'
import { git } from '../../host/run-program.ts'

const MAX_TEXT_BYTES = 16 * 1024 * 1024

export interface ChangedFile {
  /** From the repository's root. */
  path: string
  /** Added and removed. A binary file has none. */
  lines: number
}

/** What differs between the working tree, new files included, and where it left `base`: by default, the last commit. */
export async function readChange(root: Place, base: string | undefined): Promise<ChangedFile[]> {
  const start = await (base === undefined ? lastCommit(root) : forkPoint(root, base))
  const diff = await git(root, 'diff', '--numstat', '-z', '--no-renames', '--no-textconv', start.trim(), '--')
  const untracked = await git(root, 'ls-files', '-z', '--others', '--exclude-standard')
  return [
    ...recordsOf(diff).map((record) => {
      const [added, removed, ...path] = record.split('\t')
      return { path: path.join('\t'), lines: Number(added) + Number(removed) || 0 }
    }),
    ...recordsOf(untracked).map((path) => ({ path, lines: countLines(pathFrom(root, path)) })),
  ]
}

/** Before the first commit, the empty tree. */
function lastCommit(root: Place): Promise<string> {
  return git(root, 'rev-parse', '--verify', 'HEAD').catch(() => git(root, 'hash-object', '-t', 'tree', '/dev/null'))
}

function forkPoint(root: Place, base: string): Promise<string> {
  return git(root, 'merge-base', '--end-of-options', base, 'HEAD').catch((cause) => {
    const message = `"${base}" is not a commit that shares history with HEAD. Give a branch, tag or commit, such as main.`
    throw new InterkitError('INVALID_INPUT', message, { cause })
  })
}

function recordsOf(output: string): string[] {
  return output.split('\0').filter(Boolean)
}

function countLines(path: string): number {
  try {
    const stats = lstatSync(path)
    const text = stats.isFile() && stats.size <= MAX_TEXT_BYTES ? readFileSync(path, 'latin1') : ''
    return text === '' || text.includes('\0') ? 0 : text.replace(/\n$/, '').split('\n').length
  } catch {
    // A file that cannot be read still counts as a file.
    return 0
  }
}
