import { FactSet } from '../model/fact-set.ts'
import type { Facts } from '../model/facts.ts'
import { type SkippedLines, sumSkippedLines } from '../model/skipped.ts'
import { type Relatives, readLine, type Source, type TranscriptFile } from '../model/source.ts'
import { sourceOfFile } from '../sources/index.ts'
import { InterkitError } from '../support/error.ts'

/** Reads whole files by a plain parse of every line. Files that hold no usage are ignored. */
export function readFiles(files: Iterable<TranscriptFile>): Facts & { skipped: SkippedLines } {
  const texts = textsByPath(files)
  const facts = new FactSet()
  const skipped: SkippedLines[] = []
  const relatives = relativesAmong(texts)
  for (const [path, text] of texts) {
    const source = sourceOf(path)
    if (source === undefined) continue
    if (typeof text !== 'string') {
      throw new InterkitError('INVALID_INPUT', `The "text" of ${path} must be a string. Read the file as UTF-8.`)
    }
    const reader = source.open(path, facts, undefined, relatives)
    for (const line of source.isDocument?.(path) ? [text] : text.split('\n')) readLine(reader, line)
    const sidecar = texts.get(source.sidecarOf?.(path) ?? '')
    if (sidecar !== undefined) reader.readSidecar?.(sidecar)
    reader.finish?.()
    skipped.push(reader.state.skipped)
  }
  return { ...facts.distinct(), skipped: sumSkippedLines(skipped) }
}

function sourceOf(path: string): Source | undefined {
  const [fileName = '', folderName = ''] = path.split(/[\\/]/).reverse()
  return sourceOfFile(folderName, fileName, path.slice(0, -fileName.length - 1))
}

function relativesAmong(texts: ReadonlyMap<string, string>): Relatives {
  const byId = new Map([...texts].map(([path, text]) => [sourceOf(path)?.idOf?.(path), text]))
  return (id) => {
    const text = byId.get(id)
    return typeof text === 'string' ? text.split('\n') : null
  }
}

function textsByPath(files: Iterable<TranscriptFile>): Map<string, string> {
  const list = typeof files?.[Symbol.iterator] === 'function' ? [...files] : null
  if (list === null || list.some((file) => typeof file?.path !== 'string')) {
    throw new InterkitError('INVALID_INPUT', 'The files must be a list of { path, text }.')
  }
  return new Map(list.map(({ path, text }) => [path, text]))
}
