// Where Claude Code keeps its files. This needs Node, unlike the readers.

import { existsSync, readdirSync, statSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { UNDATED } from '../../model/facts.ts'
import type { SessionFinder } from '../../model/source.ts'
import { asLabel, asObject, hasTooManyValues, type JsonObject, parseJson } from '../../support/json.ts'
import { readBytes } from '../../support/read-bytes.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { fileRoleOf, isTranscript } from './file-role.ts'
import { claudeCode } from './source.ts'

/** A file's opening lines are sought in this many bytes, and then in the next size. */
const OPENING_BYTES = [16 << 10, 512 << 10, 8 << 20]
const SEARCH_BYTES = 8 << 20
const MAX_ID_LENGTH = 1024
/** File systems round their times, some to two seconds. */
const CLOCK_SLACK_MS = 2000

export const claudeCodeSessions: SessionFinder = {
  source: claudeCode,
  noNeighbours: (): Neighbours => ({ firstReply: null, listedAt: 0, undecided: [], related: [], unrelated: [] }),
  filesOfSession,
  // A compaction's model is on a line with no usage.
  textOfCountedLines: (path) => (fileRoleOf(path).kind === 'model-calls' ? '' : '"usage"'),
}

export function namedFolders(env: Record<string, string | undefined>): string[] {
  return (env.CLAUDE_CONFIG_DIR ?? '')
    .split(',')
    .map((folder) => folder.trim())
    .filter(Boolean)
}

/** The `projects` folders that `CLAUDE_CONFIG_DIR` names, or else the usual ones, whether or not they exist. */
export function projectsFolders(env: Record<string, string | undefined>, expand: (path: string) => string): string[] {
  const named = namedFolders(env)
  const folders = (named.length > 0 ? named : ['~/.claude', '~/.config/claude']).map(expand).map((folder) => {
    const inside = join(folder, 'projects')
    return basename(folder) === 'projects' && !existsSync(inside) ? folder : inside
  })
  return [...new Set(folders)]
}

/**
 * What has been learnt of the files beside a session's own, as plain JSON. Older clients keep subagents there, and copy
 * a session's history into its fork unmarked, so that only the original's file tells whose those requests are.
 */
interface Neighbours {
  firstReply: { messageId: string; at: number; isMarked: boolean } | null
  listedAt: number
  /** By name, with how far each has been searched. */
  undecided: [name: string, searchedTo: number][]
  related: string[]
  /** Sessions that were searched in vain, and may go on growing. */
  unrelated: string[]
}

function filesOfSession(
  path: string,
  sessionId: string,
  neighbours: Neighbours,
  isLate: () => boolean,
): string[] | null {
  if (neighbours.firstReply === null) {
    neighbours.firstReply = findInOpening(path, firstReplyOf)
    if (neighbours.firstReply !== null) neighbours.listedAt = 0
  }
  if (!neighbours.firstReply?.isMarked) {
    listNeighbours(path, neighbours)
    if (!decideNeighbours(path, sessionId, neighbours, isLate)) return null
  }
  return [...neighbours.related.map((name) => join(dirname(path), name)), path].flatMap((file) => [
    file,
    ...transcriptsBelow(join(file.replace(/\.jsonl$/i, ''), 'subagents')),
  ])
}

function firstReplyOf(line: JsonObject): Neighbours['firstReply'] {
  const messageId = line.type === 'assistant' ? asLabel(asObject(line.message).id) : null
  if (messageId === null || messageId.length > MAX_ID_LENGTH) return null
  return { messageId, at: readTimestamp(line.timestamp) ?? UNDATED, isMarked: asLabel(line.requestSessionId) !== null }
}

/** Adds the files that have appeared. A session last written before this one's first reply cannot hold that reply. */
function listNeighbours(path: string, neighbours: Neighbours): void {
  const folder = dirname(path)
  const since = neighbours.listedAt - CLOCK_SLACK_MS
  const folderStats = statSync(folder, { throwIfNoEntry: false })
  if (!folderStats?.isDirectory() || folderStats.ctimeMs < since) return
  neighbours.listedAt = Date.now()
  const repliedAt = neighbours.firstReply && Math.min(neighbours.firstReply.at, Date.now()) - CLOCK_SLACK_MS
  const known = new Set([
    basename(path),
    ...neighbours.related,
    ...neighbours.unrelated,
    ...neighbours.undecided.map(([name]) => name),
  ])
  for (const name of readdirSync(folder)) {
    if (known.has(name) || !isTranscript(basename(folder), name)) continue
    const stats = statSync(join(folder, name), { throwIfNoEntry: false })
    if (!stats?.isFile() || stats.ctimeMs < since) continue
    if (isSubagent(name) || (repliedAt !== null && stats.mtimeMs >= repliedAt)) neighbours.undecided.push([name, 0])
  }
}

/** Returns whether there was time for all. Those that cannot be decided yet stay. */
function decideNeighbours(path: string, sessionId: string, neighbours: Neighbours, isLate: () => boolean): boolean {
  const queue = neighbours.undecided
  const waiting: typeof queue = []
  for (let next = queue.pop(); next !== undefined; next = isLate() ? undefined : queue.pop()) {
    const [name, from] = next
    const file = join(dirname(path), name)
    const verdict = isSubagent(name) ? isSubagentOf(file, sessionId) : holdsReply(file, from, neighbours.firstReply)
    if (typeof verdict === 'number') queue.push([name, verdict])
    else if (verdict === true) neighbours.related.push(name)
    else if (verdict === false && !isSubagent(name)) neighbours.unrelated.push(name)
    else if (verdict === null && existsSync(file)) waiting.push(next)
  }
  neighbours.undecided = [...waiting, ...queue]
  return queue.length === 0
}

/** `null` until the file names its session. */
function isSubagentOf(path: string, sessionId: string): boolean | null {
  return findInOpening(path, (line) => (asLabel(line.sessionId) === null ? null : line.sessionId === sessionId))
}

/** `null` until the file has a reply, and a number where the search should go on from that offset. */
function holdsReply(path: string, from: number, reply: Neighbours['firstReply']): boolean | number | null {
  const own = findInOpening(path, firstReplyOf)
  if (own === null || reply === null) return null
  const bytes = own.isMarked ? null : bytesIfReadable(path, from, SEARCH_BYTES)
  if (bytes === null) return false
  if (bytes.includes(reply.messageId)) return true
  return bytes.length < SEARCH_BYTES ? false : from + SEARCH_BYTES - reply.messageId.length
}

function isSubagent(name: string): boolean {
  return fileRoleOf(name).kind === 'subagent'
}

function findInOpening<TFound>(path: string, pick: (line: JsonObject) => TFound | null): TFound | null {
  for (const size of OPENING_BYTES) {
    const bytes = bytesIfReadable(path, 0, size) ?? Buffer.alloc(0)
    for (const text of bytes.toString().split('\n')) {
      const found = hasTooManyValues(text) ? null : pick(asObject(parseJson(text)))
      if (found !== null) return found
    }
    if (bytes.length < size) break
  }
  return null
}

/** Another session's file may vanish or be closed to us, which must not stop this one's count. */
function bytesIfReadable(path: string, from: number, most: number): Buffer | null {
  try {
    return statSync(path).isFile() ? readBytes(path, from, most) : null
  } catch {
    return null
  }
}

function transcriptsBelow(folder: string): string[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) return []
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name)
    return entry.isDirectory() ? transcriptsBelow(path) : isTranscript(basename(folder), entry.name) ? [path] : []
  })
}
