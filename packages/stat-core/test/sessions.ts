import { EVERYTHING } from '../src/analysis/history.ts'
import { createPriceBook } from '../src/index.ts'
import { historyInMemory } from '../src/memory/history.ts'
import { readFiles } from '../src/memory/read-files.ts'

/** Whole sessions, as the analyses get them. */
export function sessionsOf(tree) {
  const files = Object.entries(tree).map(([path, text]) => ({ path, text }))
  return historyInMemory(readFiles(files), createPriceBook()).sessions(EVERYTHING)
}
