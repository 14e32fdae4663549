// One watch for each folder. On Linux, Node's recursive watch takes one for each file, and polls none of them cheaply.

import { type FSWatcher, readdirSync, statSync, watch } from 'node:fs'
import { join } from 'node:path'
import { changedAt } from './state-files.ts'

/** Half of the least that Linux allows one user. */
const MOST_WATCHES = 4096

/** Says which folders have changed, at or below some roots. Past its limit, it keeps to the latest. */
export class FolderWatcher {
  readonly #roots: readonly string[]
  readonly #watchers = new Map<string, FSWatcher>()
  readonly #changed = new Set<string>()

  constructor(roots: readonly string[]) {
    this.#roots = roots
    const folders = roots.flatMap(foldersIn).map((path) => ({ path, at: changedAt(path) }))
    for (const { path } of folders.sort((a, b) => a.at - b.at).slice(-MOST_WATCHES)) this.#watch(path)
  }

  /** Since the last call. */
  takeChanged(): string[] {
    for (const root of this.#roots) this.#addIfFolder(root)
    const changed = [...this.#changed]
    this.#changed.clear()
    return changed
  }

  close(): void {
    for (const path of this.#watchers.keys()) this.#drop(path)
  }

  #addIfFolder(path: string): void {
    if (!isFolder(path)) this.#drop(path)
    else if (!this.#watchers.has(path)) {
      for (const folder of foldersIn(path)) {
        this.#watch(folder)
        this.#changed.add(folder)
      }
    }
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder)) return
    if (this.#watchers.size >= MOST_WATCHES)
      this.#drop([...this.#watchers.keys()].find((path) => !this.#roots.includes(path)) ?? '')
    try {
      const watcher = watch(folder, (event, name) => {
        this.#changed.add(folder)
        if (event === 'rename' && name !== null) this.#addIfFolder(join(folder, name))
      })
      this.#watchers.set(
        folder,
        watcher.on('error', () => this.#drop(folder)),
      )
    } catch {
      // The system has no watch left, or the folder has gone. A later look at everything finds what was missed.
    }
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close()
    this.#watchers.delete(folder)
  }
}

function isFolder(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true
  } catch {
    return false
  }
}

function foldersIn(folder: string): string[] {
  try {
    const below = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())
    return [folder, ...below.flatMap(({ name }) => foldersIn(join(folder, name)))]
  } catch {
    return []
  }
}
