import type { Vocabulary } from '../../model/source.ts'
import type { FailureClass, ToolKind } from '../../model/tools.ts'

export const CLAUDE_CODE = 'claude-code'

const TOOL_KINDS: Readonly<Record<string, ToolKind>> = {
  Read: 'read',
  Grep: 'search',
  Glob: 'list',
  WebFetch: 'fetch',
  LS: 'look',
  WebSearch: 'look',
  TodoWrite: 'look',
  ToolSearch: 'look',
  Edit: 'edit',
  MultiEdit: 'edit',
  Write: 'edit',
  NotebookEdit: 'edit',
  Bash: 'shell',
  PowerShell: 'shell',
  Task: 'dispatch',
  Agent: 'dispatch',
}

/** A text is matched at its start only, since a command's output can hold any of these phrases. */
const FAILURE_RULES: readonly { is: FailureClass; code?: RegExp; start: RegExp }[] = [
  {
    is: 'permission-denied',
    code: /^denied:(?!user|interrupt|cancel)/,
    start:
      /^(?:This (?:Bash )?command (?:requires approval|contains multiple)|Permission (?:for this|to use)|Claude requested permissions|(?:PreToolUse:\S+ )?hook (?:error|denied|blocked))/i,
  },
  { is: 'user-refused', code: /^denied:user/, start: /^(?:The user doesn't want to|User rejected)/ },
  {
    is: 'sibling-cancelled',
    code: /^denied:cancel/,
    start: /^(?:Sibling tool call errored|Cancelled: parallel tool call)/,
  },
  {
    is: 'interrupted',
    code: /interrupt/,
    start: /^(?:Exit code \d+\s+)?\[?(?:Request interrupted by user|Interrupted by user)/,
  },
  {
    is: 'unknown-tool',
    code: /^target_unavailable$/,
    start: /^(?:(?:Error: )?No such tool available|Unknown (?:skill|tool|slash command)|Agent type '.*' not found)/,
  },
  { is: 'invalid-input', code: /^input_invalid$/, start: /^InputValidationError/ },
  { is: 'edit-before-read', start: /^File has not been read yet/ },
  { is: 'file-changed', start: /^File has been (?:unexpectedly )?modified/ },
  { is: 'edit-no-match', code: /^text_not_found$/, start: /^String to replace not found/ },
  { is: 'edit-ambiguous', start: /^(?:Found \d+ matches|No changes to make)/ },
  {
    is: 'bad-path',
    code: /^file_not_found$/,
    start: /^(?:(?:File|Path|Directory) does not exist|ENOENT|EISDIR|ENOTDIR)/,
  },
  { is: 'file-too-large', start: /^File content \(.*?\) exceeds/ },
  { is: 'http-error', start: /^Request failed with status code/ },
  { is: 'timed-out', start: /^(?:Exit code \d+\s+)?Command timed out/ },
  { is: 'command-failed', start: /^Exit code -?\d/ },
]

export const vocabulary: Vocabulary = {
  toolKind,
  failureClass: ({ code, text }) =>
    (
      FAILURE_RULES.find((rule) => code !== null && rule.code?.test(code)) ??
      FAILURE_RULES.find((rule) => text !== null && rule.start.test(text))
    )?.is,
  isHelper: (agentId) => helperTypeOf(agentId) !== null,
  words: {
    agent: 'Claude',
    instructions: 'CLAUDE.md',
    compact: '/compact',
    clear: '/clear',
    shellOutputLimit: 'BASH_MAX_OUTPUT_LENGTH',
  },
}

export function toolKind(name: unknown): ToolKind {
  return (typeof name === 'string' && Object.hasOwn(TOOL_KINDS, name) && TOOL_KINDS[name]) || 'other'
}

/** The client's own helpers have no meta file and no dispatch, but say what they are in their id. */
export function helperTypeOf(agentId: string): string | null {
  if (agentId.startsWith('acompact-')) return 'compaction'
  if (agentId.startsWith('aside_question-')) return 'side-question'
  return agentId.startsWith('aprompt_suggestion-') ? 'prompt-suggestion' : null
}
