import { FactSet } from '../model/fact-set.ts'
import type { Facts } from '../model/facts.ts'
import { noSkippedLines, type SkippedLines, sumSkippedLines } from '../model/skipped.ts'
import { type Relatives, readLine, type TranscriptFile } from '../model/source.ts'
import { InterkitError } from '../support/error.ts'
import { type Recognized, recognize } from './recognize.ts'

export interface FilesRead extends Facts {
  skipped: SkippedLines
  ignoredFiles: string[]
  transcripts: TranscriptFile[]
}

/** Reads whole files by a plain parse of every line. */
export function readFiles(files: Iterable<TranscriptFile>): FilesRead {
  const texts = textsByPath(files)
  const transcripts = [...texts].flatMap(([path, text]) => recognize({ path, text }) ?? [])
  const ignored = new Set(texts.keys())
  const facts = new FactSet()
  const relatives = relativesAmong(transcripts)
  const skipped = transcripts.map(({ path, source, lines }) => {
    const reader = source.open(path, facts, undefined, relatives)
    for (const line of lines()) readLine(reader, line)
    const sidecarPath = source.sidecarOf?.(path) ?? path
    const sidecar = sidecarPath === path ? undefined : texts.get(sidecarPath)
    if (sidecar !== undefined) reader.readSidecar?.(sidecar)
    reader.finish?.()
    ignored.delete(path)
    ignored.delete(sidecarPath)
    return reader.state.skipped
  })
  // Other files beside a transcript are no fault. With no transcript at all, a total of zero must not look sound.
  if (transcripts.length === 0) skipped.push({ ...noSkippedLines(), broken: linesWithText(texts.values()) })
  return { ...facts.distinct(), skipped: sumSkippedLines(skipped), ignoredFiles: [...ignored], transcripts }
}

function linesWithText(texts: Iterable<string>): number {
  return [...texts].flatMap((text) => String(text).split('\n')).filter((line) => line.trim() !== '').length
}

function relativesAmong(transcripts: readonly Recognized[]): Relatives {
  const byId = new Map(transcripts.map((file) => [file.source.idOf?.(file.path), file]))
  return (id) => byId.get(id)?.lines() ?? null
}

function textsByPath(files: Iterable<TranscriptFile>): Map<string, string> {
  const list = typeof files?.[Symbol.iterator] === 'function' ? [...files] : null
  if (list === null || list.some((file) => typeof file?.path !== 'string')) {
    throw new InterkitError('INVALID_INPUT', 'The files must be a list of { path, text }.')
  }
  return new Map(list.map(({ path, text }) => [path, text]))
}
