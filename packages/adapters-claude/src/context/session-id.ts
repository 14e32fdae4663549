import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import type { Locations } from '../config/locations.ts'

const WHOLE_LENGTH = 36
const EXTENSION = '.jsonl'

/** Reports show only the start of an id. One that no transcript has is taken as it is: a new session has none yet. */
export function wholeSessionId(start: string, { transcripts }: Locations): string {
  if (start.length >= WHOLE_LENGTH) return start
  const ids = new Set(
    transcripts
      .flatMap((root) => namesIn(root).flatMap((project) => namesIn(join(root, project))))
      .filter((name) => name.startsWith(start) && name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length)),
  )
  if (ids.has(start)) return start
  if (ids.size > 1)
    throw new InterkitError('INVALID_INPUT', `${ids.size} sessions start with "${start}". Give more of the id.`)
  return [...ids][0] ?? start
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}
