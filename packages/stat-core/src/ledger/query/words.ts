import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import { type Words, type WordsWanted, wordsIn } from '../../model/words.ts'
import { sourceNamed } from '../../sources/index.ts'
import type { Snapshot } from './select.ts'

/** A title is near one end of its file. */
const BYTES_AT_EACH_END = { forTitle: 256 * 1024, forPrompts: 128 * 1024 * 1024 }

/** From the transcripts that the last sync saw, as far as they are still there and are not compressed. */
export async function readWords({ db, engine }: Snapshot, wanted: readonly WordsWanted[]): Promise<Map<string, Words>> {
  const found = new Map<string, Words>()
  if (engine !== 'sqlite' || wanted.length === 0) return found
  const files = await db.selectFrom('sources').select('path').where('path', 'not like', '%subagents%').execute()
  for (const { sessionId, source, promptsAt } of wanted) {
    const { words } = sourceNamed(source)
    const path = files.find(
      ({ path }) => path.endsWith('.jsonl') && path.includes(sessionId) && basename(path).includes(sessionId),
    )?.path
    if (words === undefined || path === undefined) continue
    const text = readEnds(path, BYTES_AT_EACH_END[promptsAt.length === 0 ? 'forTitle' : 'forPrompts'])
    if (text !== null) found.set(sessionId, wordsIn(text, words, promptsAt))
  }
  return found
}

function readEnds(path: string, bytes: number): Buffer | null {
  let fd: number | undefined
  try {
    fd = openSync(path, 'r')
    const { size } = fstatSync(fd)
    const ends = Buffer.allocUnsafe(Math.min(size, 2 * bytes))
    const head = readSync(fd, ends, 0, Math.min(size, bytes), 0)
    return ends.subarray(0, head + readSync(fd, ends, head, ends.length - head, size - (ends.length - head)))
  } catch {
    // The figures stand without their words.
    return null
  } finally {
    if (fd !== undefined) closeSync(fd)
  }
}
