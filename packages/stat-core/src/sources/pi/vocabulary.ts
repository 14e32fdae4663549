import type { Vocabulary } from '../../model/source.ts'
import { type ErrorOpening, type ToolKind, toolVocabulary } from '../../model/tools.ts'

export const PI = 'pi'

const TOOL_KINDS: Readonly<Record<string, ToolKind>> = {
  read: 'read',
  grep: 'search',
  find: 'list',
  ls: 'look',
  edit: 'edit',
  write: 'edit',
  bash: 'shell',
  powershell: 'shell',
  subagent: 'dispatch',
}

const OPENINGS: readonly ErrorOpening[] = [
  [/^(?:Command|Operation) aborted/, 'interrupted'],
  [/^Validation failed for tool/, 'invalid-input'],
  [/^Could not find (?:the exact text|edits)/, 'edit-no-match'],
  [/^Found \d{1,10} occurrences/, 'edit-ambiguous'],
  [/^(?:ENOENT|EISDIR|ENOTDIR)/, 'bad-path'],
  [/^Command timed out/, 'timed-out'],
  [/^Command exited with code -?\d{1,10}/, 'command-failed'],
]

export const vocabulary: Vocabulary = {
  ...toolVocabulary(TOOL_KINDS, OPENINGS),
  isHelper: () => false,
  words: { agent: 'pi', instructions: 'AGENTS.md', compact: '/compact', clear: '/new', shellOutputLimit: null },
}
