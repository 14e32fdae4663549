// Where Codex keeps its files. This needs Node, unlike the reader.

import { join } from 'node:path'
import type { Finder } from '../../model/source.ts'

export const codexFinder: Finder = {
  folders(env, expand) {
    const home = expand(env.CODEX_HOME?.trim() || '~/.codex')
    return [join(home, 'sessions'), join(home, 'archived_sessions')]
  },
  unpack: (path) => (isCompressed(path) ? unpacked(path) : null),
  opener,
  shortcut: async () => new (await import('./shortcut.ts')).RolloutShortcut(),
}

function isCompressed(path: string): boolean {
  return /\.zst$/i.test(path)
}

async function opener(): Promise<(path: string) => Iterable<string>> {
  const { linesOf } = await import('./file-lines.ts')
  return (path) => linesOf(path, isCompressed(path))
}

async function* unpacked(path: string): AsyncIterable<string> {
  yield* (await opener())(path)
}
