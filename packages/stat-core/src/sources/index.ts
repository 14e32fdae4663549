import type { Source } from '../model/source.ts'
import { claudeCode } from './claude-code/source.ts'
import { CLAUDE_CODE } from './claude-code/vocabulary.ts'

/** A file goes to the first that takes it, so Claude Code, which takes any `.jsonl`, is last. */
export const SOURCES: readonly Source[] = [claudeCode]

/** Whose rows are those that name no source: all of format 1, and what hooks write to the journal. */
export const ORIGINAL_SOURCE = CLAUDE_CODE

export function sourceOfFile(folderName: string, fileName: string): Source | undefined {
  return SOURCES.find((source) => source.isTranscript(folderName, fileName))
}

/** A team's database may hold a source that only a later release knows. It is taken for the original one. */
export function sourceNamed(name: string): Source {
  return SOURCES.find((source) => source.name === name) ?? claudeCode
}
