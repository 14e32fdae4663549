import { hasTooManyValues, isObject, type JsonObject, parseJson } from '../support/json.ts'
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
  isHelper(agentId: string, agentType: string): boolean
  /** Whether it may ask one model to choose another, and leave no trace of that request. */
  hidesRouting?: true
  /** What advice calls the agent, its file of instructions, two of its commands and a setting, if it has it. */
  words: { agent: string; instructions: string; compact: string; clear: string; shellOutputLimit: string | null }
}

/** Turns the lines of one file into facts. */
export interface LineReader {
  /** What it must remember of the lines above, as plain JSON, so that reading can stop and go on later. */
  readonly state: { skipped: SkippedLines }
  /** For a file that is unpacked: what its finder needs in order to leave out, next time, what has been read. */
  readonly bookmark?: string | undefined
  read(line: JsonObject): void
  /** Returns whether the text could be used. It comes after the lines. */
  readSidecar?(text: string): boolean
  /** Called after the last line. */
  finish?(): void
}

/** One agent's transcripts, with no I/O. */
export interface Source {
  name: string
  /** Raise it when the reader learns a new fact, or its state changes shape. Its files are then read from the top. */
  edition: number
  vocabulary: Vocabulary
  /** Whether a file of this name, in a folder of this name, can hold its usage. `folder` is the whole path. */
  isTranscript(folderName: string, fileName: string, folder: string): boolean
  /** Whether this line, one of a file's first, shows the file to be its own, whatever that is called. */
  recognizes?(line: JsonObject): boolean
  /** Finds what people typed, for showing. Without it, the source's prompts and sessions have no words. */
  words?: WordFinder
  /** Whether the whole file is one JSON object, which the reader gets as its only line. */
  isDocument?(path: string): boolean
  /** Where a file that says more about a transcript would lie. A change in either has both read. */
  sidecarOf?(path: string): string | null
  /** For a source whose files refer to one another: the id by which they mean this one. */
  idOf?(path: string): string | null
  /** `state` is that of the reader which stopped at this place. */
  open(path: string, facts: FactSet, state?: LineReader['state'], relatives?: Relatives): LineReader
}

/** Reads words from single lines. They are shown, and never stored. */
export interface WordFinder {
  /** The text of a line that is a person's prompt. */
  promptIn(line: JsonObject): string | null
  /** Keys under which a line gives the session's title, the best first. Of several lines, the last holds. */
  titleKeys: readonly string[]
}

/** The lines of the file that has an id, or `null` if it cannot be had. */
export type Relatives = (id: string) => Iterable<string> | null

/** Where one agent's files are on this machine, and how to open them. Unlike its `Source`, it may use Node. */
export interface Finder {
  /** The folders to search, whether or not they exist. `expand` makes a path absolute, and knows `~`. */
  folders(env: Readonly<Record<string, string | undefined>>, expand: (path: string) => string): string[]
  /** The agent's own variable that moves them, for messages. */
  variable?: string
  /** For a folder of its own that holds other things too: whether to look at an entry, given the names that lead to it. */
  searchWithin?(folder: string): ((names: readonly string[]) => boolean) | null
  /**
   * The lines of a file that is not plain text, such as a compressed one or a database, or `null` for any other.
   * Such a file is read whenever it has changed: whole, unless its last reader left a bookmark.
   */
  unpack?(path: string, bookmark: string | null): Iterable<string> | AsyncIterable<string> | null
  /** For a source with `idOf`. Gives the function that reads any of its files, no further than is asked for. */
  opener?(): Promise<(path: string) => Iterable<string>>
  /** Without one, or if it fails to load, every line is parsed. */
  shortcut?(): Promise<Shortcut>
}

/** Finds the files of a session that is running. `neighbours` is what it has learnt of those nearby, as plain JSON. */
export interface SessionFinder {
  source: Source
  noNeighbours(): object
  /**
   * The files that decide the session's count, those of the sessions it may be a copy of first.
   * Gives `null` if time ran out. `neighbours` is brought up to date, so that a later call goes on from there.
   */
  filesOfSession(path: string, sessionId: string, neighbours: object, isLate: () => boolean): string[] | null
  /** Text without which a line of this file adds nothing to a cost. */
  textOfCountedLines(path: string): string
}

/** A faster way through a source's lines. It must give the same facts as its reader alone. */
export interface Shortcut {
  readonly input: Buffer
  /** Reads the whole lines that `input` starts with, for a reader that this source opened. */
  read(length: number, reader: LineReader, facts: FactSet): void
}

/** `null` stands for a line that was too long to hold. */
export function readLine(reader: LineReader, text: string | null): void {
  const { skipped } = reader.state
  if (text === null || hasTooManyValues(text)) {
    skipped.tooLong++
    return
  }
  const line = parseJson(text)
  if (isObject(line)) reader.read(line)
  else if (text.trim() !== '') skipped.broken++
}
