import type { Vocabulary } from '../../model/source.ts'
import { type ErrorOpening, type ToolKind, toolVocabulary } from '../../model/tools.ts'

export const COPILOT = 'copilot'

const TOOL_KINDS: Readonly<Record<string, ToolKind>> = {
  view: 'read',
  grep: 'search',
  rg: 'search',
  glob: 'list',
  web_fetch: 'fetch',
  read_agent: 'look',
  read_bash: 'look',
  edit: 'edit',
  create: 'edit',
  apply_patch: 'edit',
  bash: 'shell',
  powershell: 'shell',
  task: 'dispatch',
}

const OPENINGS: readonly ErrorOpening[] = [
  [/^Permission denied and could not request permission/, 'permission-denied'],
  [/^The user rejected this tool call/, 'user-refused'],
  [/^No match found/, 'edit-no-match'],
  [/^Multiple matches found/, 'edit-ambiguous'],
  [/^Path does not exist/, 'bad-path'],
  [/^Exit code -?\d{1,10}/, 'command-failed'],
]

export const vocabulary: Vocabulary = {
  ...toolVocabulary(TOOL_KINDS, OPENINGS),
  isHelper: () => false,
  words: {
    agent: 'Copilot',
    instructions: 'AGENTS.md',
    compact: '/compact',
    clear: '/clear',
    shellOutputLimit: 'COPILOT_LARGE_OUTPUT_THRESHOLD_BYTES',
  },
}
