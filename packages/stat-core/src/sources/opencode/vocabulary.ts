import type { Vocabulary } from '../../model/source.ts'
import { type ErrorOpening, type ToolKind, toolVocabulary } from '../../model/tools.ts'

export const OPENCODE = 'opencode'

const TOOL_KINDS: Readonly<Record<string, ToolKind>> = {
  read: 'read',
  grep: 'search',
  glob: 'list',
  webfetch: 'fetch',
  list: 'look',
  websearch: 'look',
  todowrite: 'look',
  edit: 'edit',
  write: 'edit',
  apply_patch: 'edit',
  bash: 'shell',
  task: 'dispatch',
}

const OPENINGS: readonly ErrorOpening[] = [
  [/^The user has specified a rule/, 'permission-denied'],
  [/^The user rejected permission/, 'user-refused'],
  [/^Tool execution aborted/, 'interrupted'],
  [/^Could not find oldString/, 'edit-no-match'],
  [/^Found multiple matches for oldString/, 'edit-ambiguous'],
  [/^File not found/, 'bad-path'],
  [/^Exit code -?\d{1,10}/, 'command-failed'],
]

export const vocabulary: Vocabulary = {
  ...toolVocabulary(TOOL_KINDS, OPENINGS),
  isHelper: () => false,
  words: {
    agent: 'OpenCode',
    instructions: 'AGENTS.md',
    compact: '/compact',
    clear: '/new',
    shellOutputLimit: 'tool_output.max_bytes',
  },
}
