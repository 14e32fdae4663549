import type { Vocabulary } from '../../model/source.ts'
import { type ErrorOpening, type ToolKind, toolVocabulary } from '../../model/tools.ts'

export const GEMINI = 'gemini'

const TOOL_KINDS: Readonly<Record<string, ToolKind>> = {
  read_file: 'read',
  grep_search: 'search',
  glob: 'list',
  web_fetch: 'fetch',
  list_directory: 'look',
  read_many_files: 'look',
  google_web_search: 'look',
  write_todos: 'look',
  replace: 'edit',
  write_file: 'edit',
  run_shell_command: 'shell',
  invoke_agent: 'dispatch',
}

const OPENINGS: readonly ErrorOpening[] = [
  [/^Tool execution denied by policy/, 'permission-denied'],
  [/^\[Operation Cancelled\]/, 'interrupted'],
  [/^Could not find an exact match/, 'edit-no-match'],
  [/^Failed to edit, expected 1 occurrence/i, 'edit-ambiguous'],
  [/^File not found/, 'bad-path'],
  [/^Exit Code: -?\d{1,10}/, 'command-failed'],
]

export const vocabulary: Vocabulary = {
  ...toolVocabulary(TOOL_KINDS, OPENINGS),
  isHelper: () => false,
  // Nor does a chat say whether the model was on auto.
  hidesRouting: true,
  words: {
    agent: 'Gemini',
    instructions: 'GEMINI.md',
    compact: '/compress',
    clear: '/clear',
    shellOutputLimit: 'tools.truncateToolOutputThreshold',
  },
}
