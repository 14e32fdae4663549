import { isObject, type JsonObject, parseJson } from '../support/json.ts'
import type { FactSet } from './fact-set.ts'
import type { SkippedLines } from './skipped.ts'
import type { ToolVocabulary } from './tools.ts'

/** A file that a source reads, already in memory: a transcript, or what lies beside it, such as a `.meta.json`. */
export interface TranscriptFile {
  path: string
  text: string
}

/** All that analyses may ask about an agent. It is applied when history is read, so a better rule reaches all of it. */
export interface Vocabulary extends ToolVocabulary {
  /** Whether a run is the client's own, such as a compaction, and so nobody's decision to delegate. */
  isHelper(agentId: string): boolean
  /** What advice calls the agent, its file of instructions, two of its commands and one of its settings. */
  words: { agent: string; instructions: string; compact: string; clear: string; shellOutputLimit: string }
}

/** Turns the lines of one file into facts. */
export interface LineReader {
  /** What it must remember of the lines above, as plain JSON, so that reading can stop and go on later. */
  readonly state: { skipped: SkippedLines }
  read(line: JsonObject): void
  /** Returns whether the text could be used. It comes after the lines. */
  readSidecar?(text: string): boolean
  /** Called after the last line. */
  finish?(): void
}

/** One agent's transcripts, with no I/O. */
export interface Source {
  name: string
  vocabulary: Vocabulary
  /** Whether a file of this name, in a folder of this name, can hold its usage. */
  isTranscript(folderName: string, fileName: string): boolean
  /** Where a file that says more about a transcript would lie beside it. */
  sidecarOf?(path: string): string | null
  /** `state` is that of the reader which stopped at this place. */
  open(path: string, facts: FactSet, state?: LineReader['state']): LineReader
}

/** A faster way through a source's lines. It must give the same facts as its reader alone. */
export interface Shortcut {
  readonly input: Buffer
  /** Reads the whole lines that `input` starts with, for a reader that this source opened. */
  read(length: number, reader: LineReader, facts: FactSet): void
}

export function readLine(reader: LineReader, text: string): void {
  const line = parseJson(text)
  if (isObject(line)) reader.read(line)
  else if (text.trim() !== '') reader.state.skipped.broken++
}
