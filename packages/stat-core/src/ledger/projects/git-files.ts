// Reads what gitrepository-layout(5) describes, since starting git for each folder would take far longer.

import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import type { Checkout } from '../../analysis/projects/repositories.ts'

const MOST_BYTES = 8192

/** The checkout that a folder lies in, or lay in. A repository of dotfiles must not make a whole home one project. */
export function checkoutAround(folder: string): Checkout | null {
  if (!isAbsolute(folder)) return null
  const home = resolve(homedir())
  for (let path = resolve(folder); path !== home && path !== dirname(path); path = dirname(path)) {
    const repository = repositoryAt(path)
    if (repository !== null) return { worktree: path, repository }
  }
  return null
}

/** A repository lists a deleted worktree until it is pruned. */
export function worktreesOf(repository: string): Checkout[] {
  const list = join(repository, '.git', 'worktrees')
  return (orNull(() => readdirSync(list)) ?? []).flatMap((name) => {
    const link = lineIn(join(list, name, 'gitdir'))
    return link ? { worktree: dirname(resolve(list, name, link)), repository } : []
  })
}

function repositoryAt(folder: string): string | null {
  const real = (path: string) => orNull(() => realpathSync(path)) ?? path
  if (lineIn(join(folder, '.git', 'HEAD'))) return real(folder)
  const link = /^gitdir: (.+)/.exec(lineIn(join(folder, '.git')) ?? '')?.[1]
  if (link === undefined) return null
  const own = resolve(real(folder), link)
  // Without such a list above it, this is a submodule, or a checkout that keeps its data elsewhere.
  if (basename(dirname(own)) !== 'worktrees') return real(folder)
  const common = dirname(dirname(own))
  return real(['.git', '.bare'].includes(basename(common)) ? dirname(common) : common)
}

function lineIn(path: string): string | null {
  return orNull(() => {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats?.isFile() && stats.size <= MOST_BYTES ? readFileSync(path, 'utf8').trim() : null
  })
}

/** A folder that cannot be read is treated as one that is gone. */
function orNull<T>(read: () => T): T | null {
  try {
    return read()
  } catch {
    return null
  }
}
