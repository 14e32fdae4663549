import { FactSet } from '../model/fact-set.ts'
import type { Facts, RequestFact } from '../model/facts.ts'
import { mergeRequests } from '../model/merge.ts'
import { relayedKey, relayedMessageId } from '../model/request-key.ts'
import { type SkippedLines, sumSkippedLines } from '../model/skipped.ts'
import { readLine, type TranscriptFile } from '../model/source.ts'
import { sourceOfFile } from '../sources/index.ts'

/** Reads whole files by a plain parse of every line. Files that hold no usage are ignored. */
export function readFiles(files: Iterable<TranscriptFile>): Facts & { skipped: SkippedLines } {
  const texts = new Map([...files].map(({ path, text }) => [path, text]))
  const facts = new FactSet()
  const skipped: SkippedLines[] = []
  for (const [path, text] of texts) {
    const [fileName = '', folderName = ''] = path.split(/[\\/]/).reverse()
    const source = sourceOfFile(folderName, fileName)
    if (source === undefined) continue
    const reader = source.open(path, facts)
    for (const line of text.split('\n')) readLine(reader, line)
    const sidecar = texts.get(source.sidecarOf?.(path) ?? '')
    if (sidecar !== undefined) reader.readSidecar?.(sidecar)
    reader.finish?.()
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
