import type { Vocabulary } from '../../model/source.ts'
import type { FailureClass, ToolKind } from '../../model/tools.ts'

export const CLAUDE_CODE = 'claude-code'

/** The type of the agents that older clients start by themselves, to fill the cache. */
export const WARM_UP = 'warm-up'

/** The id and type of the run that holds what a headless run billed and did not print. */
export const NOT_ITEMISED_AGENT = 'not-itemised'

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

const CODES: readonly [RegExp, FailureClass][] = [
  [/^denied:(?!user|interrupt|cancel)/, 'permission-denied'],
  [/^denied:user/, 'user-refused'],
  [/^denied:cancel/, 'sibling-cancelled'],
  [/interrupt/, 'interrupted'],
  [/^target_unavailable$/, 'unknown-tool'],
  [/^input_invalid$/, 'invalid-input'],
  [/^text_not_found$/, 'edit-no-match'],
  [/^file_not_found$/, 'bad-path'],
]

/**
 * A text is matched at its start only, since a command's output can hold any of these. The phrase that is kept of it is
 * what matched, unless another is given.
 */
const OPENINGS: readonly [start: RegExp, is: FailureClass | undefined, phrase?: string][] = [
  [/^This (?:Bash |PowerShell )?command (?:requires approval|contains multiple(?: operations)?)/i, 'permission-denied'],
  [
    /^(?:Output redirection to|[\w-]+ (?:in|targeting)) '.*' was blocked(?:\. For security| by a deny rule)/,
    'permission-denied',
    "Access to '…' was blocked",
  ],
  [/^Access to '…' was blocked/, 'permission-denied'],
  [/^Permission (?:for this|to use)/i, 'permission-denied', 'Permission to use the tool was denied'],
  [/^Claude requested permissions/i, 'permission-denied'],
  [/^(?:PreToolUse:\S+ )?hook (error|denied|blocked)/i, 'permission-denied', 'Hook $1'],
  [/^The user doesn't want to(?: proceed| take this action)?|^User rejected/, 'user-refused'],
  [/^Sibling tool call errored|^Cancelled: parallel tool call/, 'sibling-cancelled'],
  [/^(?:Exit code \d+\s+)?\[?(Request interrupted by user|Interrupted by user)/, 'interrupted', '$1'],
  [/^(?:Error: )?No such tool available|^Unknown (?:skill|tool|slash command)/, 'unknown-tool'],
  [/^Agent type '.*' not found/, 'unknown-tool', "Agent type '…' not found"],
  [/^InputValidationError/, 'invalid-input'],
  [/^File has not been read yet/, 'edit-before-read'],
  [/^File has been (?:unexpectedly )?modified/, 'file-changed'],
  [/^String to replace not found(?: in file)?/, 'edit-no-match'],
  [/^Found \d{1,10} matches|^No changes to make/, 'edit-ambiguous'],
  [/^(?:(?:File|Path|Directory) does not exist|ENOENT|EISDIR|ENOTDIR)/, 'bad-path'],
  [/^File content \(.*?\) exceeds/, 'file-too-large', 'File content (…) exceeds the maximum'],
  [/^Request failed with status code(?: \d{3})?/, 'http-error'],
  [/^(?:Exit code \d+\s+)?(Command timed out)/, 'timed-out', '$1'],
  [/^Exit code -?\d{1,10}/, 'command-failed'],
  [/^MCP error -32001\b/, 'timed-out'],
  [/^MCP server ".*" tool ".*" timed out/, 'timed-out', 'MCP server "…" tool "…" timed out'],
  [/^MCP error -?\d{1,5}/, undefined],
]

const openingOf = (text: string) => OPENINGS.find(([start]) => start.test(text))

export const vocabulary: Vocabulary = {
  toolKind,
  failureClass: ({ code, text }) =>
    (CODES.find(([pattern]) => code !== null && pattern.test(code)) ?? openingOf(text ?? ''))?.[1],
  errorPhrase(text) {
    const [start, , phrase = '$&'] = openingOf(text) ?? []
    return start?.exec(text)?.[0].replace(start, phrase)
  },
  isHelper: (agentId, agentType) => agentType === WARM_UP || helperTypeOf(agentId) !== null,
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
  if (agentId === NOT_ITEMISED_AGENT) return agentId
  if (agentId.startsWith('acompact-')) return 'compaction'
  if (agentId.startsWith('aside_question-')) return 'side-question'
  return agentId.startsWith('aprompt_suggestion-') ? 'prompt-suggestion' : null
}
