import { FactSet } from './fact-set.ts'
import type { Facts, RequestFact } from './facts.ts'
import { isTranscript, metaPathOf } from './file-role.ts'
import { mergeRequests } from './merge.ts'
import { TranscriptReader } from './reader.ts'
import { relayedKey, relayedMessageId } from './request-key.ts'
import { type SkippedLines, sumSkippedLines } from './skipped.ts'

/** A file below Claude Code's `projects` folder: a transcript, a compaction record or a `.meta.json`. */
export interface TranscriptFile {
  path: string
  text: string
}

/** Reads whole files by a plain parse of every line. Files that hold no usage are ignored. */
export function readFiles(files: Iterable<TranscriptFile>): Facts & { skipped: SkippedLines } {
  const texts = new Map([...files].map(({ path, text }) => [path, text]))
  const facts = new FactSet()
  const skipped: SkippedLines[] = []
  for (const [path, text] of texts) {
    const [fileName = '', folderName = ''] = path.split(/[\\/]/).reverse()
    if (!isTranscript(folderName, fileName)) continue
    const reader = new TranscriptReader(path, facts)
    for (const line of text.split('\n')) reader.readText(line)
    const meta = texts.get(metaPathOf(path) ?? '')
    if (meta !== undefined) reader.readMeta(meta)
    reader.finish()
    skipped.push(reader.state.skipped)
  }
  const found = facts.distinct()
  return { ...found, requests: joinRelayedCopies(found.requests), skipped: sumSkippedLines(skipped) }
}

/** A reply seen both with and without its request id has two keys, and is still one request. */
function joinRelayedCopies(requests: RequestFact[]): RequestFact[] {
  const byKey = new Map(requests.map((request) => [request.key, request]))
  for (const copy of requests) {
    const original = byKey.get(relayedMessageId(copy.key) ?? '')
    if (original === undefined || relayedKey(original.key, original.charges[0]) !== copy.key) continue
    byKey.set(original.key, mergeRequests(original, copy))
    byKey.delete(copy.key)
  }
  return [...byKey.values()]
}
