import { readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import {
  addToTally,
  emptyTally,
  isTranscript,
  metaPathOf,
  type Tally,
  type TallyRules,
} from '@interkit/stat-core/internal'
import { readLog } from '@interkit/stat-core/journal'
import { objectOf, textOf } from '../../host/json.ts'
import { fileNameOf, readState } from '../../host/state-files.ts'

/** Deeper than agents nest, so that meta files which name each other cannot hang a hook. */
const MAX_DEPTH = 16

/** How far a session's transcripts have been counted. */
export interface TallyState {
  /** What the count depends on. If it changes, counting starts again. */
  madeFor: string
  cursors: Record<string, { size: number; readTo: number }>
  tally: Tally
}

export function freshState(madeFor: string): TallyState {
  return { madeFor, cursors: {}, tally: emptyTally() }
}

/** Counts what is new in a session's files, until the time is up. A later call goes on from there. */
export function catchUp(state: TallyState, transcriptPath: string, rules: TallyRules, allowedMs: number) {
  const deadline = Date.now() + allowedMs
  let hasRead = false
  for (const path of [
    transcriptPath,
    ...transcriptsBelow(join(transcriptPath.replace(/\.jsonl$/i, ''), 'subagents')),
  ]) {
    const stats = statSync(path, { throwIfNoEntry: false })
    const known = state.cursors[path]
    if (!stats?.isFile() || stats.size === known?.size) continue
    // A file that shrank is read again. Its requests are known, so none counts twice.
    let readTo = known !== undefined && known.readTo <= stats.size ? known.readTo : 0
    const dispatchId = eldestDispatch(metaPathOf(path))
    for (let isDone = false; !isDone; ) {
      if (hasRead && Date.now() > deadline) return { hasRead, isBehind: true }
      // A compaction's model is on a line that has no usage.
      const portion = readLog(path, readTo, path.endsWith('.record') ? '' : '"usage"')
      addToTally(state.tally, { path, lines: portion.entries, dispatchId }, rules)
      readTo = portion.cursor
      isDone = portion.isLast
      state.cursors[path] = { size: isDone ? stats.size : -1, readTo }
      hasRead = true
    }
  }
  return { hasRead, isBehind: false }
}

function eldestDispatch(metaPath: string | null, depth = 0): string | null {
  if (metaPath === null || depth > MAX_DEPTH) return null
  const { parentAgentId, toolUseId } = objectOf(readState(metaPath))
  const parent = textOf(parentAgentId)
  return parent === null
    ? textOf(toolUseId)
    : eldestDispatch(join(dirname(metaPath), `agent-${fileNameOf(parent)}.meta.json`), depth + 1)
}

function transcriptsBelow(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return []
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory() ? transcriptsBelow(path) : isTranscript(basename(folder), entry.name) ? [path] : []
  })
}
