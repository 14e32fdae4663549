import { FactSet } from '../model/fact-set.ts'
import type { Facts } from '../model/facts.ts'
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
    for (const line of source.isDocument?.(path) ? [text] : text.split('\n')) readLine(reader, line)
    const sidecar = texts.get(source.sidecarOf?.(path) ?? '')
    if (sidecar !== undefined) reader.readSidecar?.(sidecar)
    reader.finish?.()
    skipped.push(reader.state.skipped)
  }
  return { ...facts.distinct(), skipped: sumSkippedLines(skipped) }
}
