import type { Source } from '../model/source.ts'
import { API_SOURCE, chooseSources, type SourceChoice } from '../model/source-names.ts'
import { claudeCode } from './claude-code/source.ts'
import { codex } from './codex/source.ts'
import { copilot } from './copilot/source.ts'
import { gemini } from './gemini/source.ts'
import { opencode } from './opencode/source.ts'
import { pi } from './pi/source.ts'

/** A file goes to the first that takes it, so Claude Code, which takes any `.jsonl`, is last. */
export const SOURCES: readonly Source[] = [codex, copilot, gemini, opencode, pi, claudeCode]

/**
 * The names of the agents that can be read: all, or those that a choice means.
 *
 * @example
 * sourceNames('Claude') // ['claude-code']
 */
export function sourceNames(choice: SourceChoice = 'all'): string[] {
  const known = [API_SOURCE, ...SOURCES.map(({ name }) => name)].sort()
  return chooseSources(choice, known) ?? known
}

export function sourceOfFile(folderName: string, fileName: string, folder: string): Source | undefined {
  return SOURCES.find((source) => source.isTranscript(folderName, fileName, folder))
}

/** A team's database may hold a source that only a later release knows. It is taken for the original one. */
export function sourceNamed(name: string): Source {
  return SOURCES.find((source) => source.name === name) ?? claudeCode
}
