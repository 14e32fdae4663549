import type { Vocabulary } from '../../model/source.ts'
import type { FailureClass, ToolKind } from '../../model/tools.ts'

export const CODEX = 'codex'

/** Codex has no tool that reads a file, so a command that only prints one is listed under its tool's name and this. */
export const READING = ' (read)'

const TOOL_KINDS: ReadonlyMap<string, ToolKind> = new Map([
  ['exec', 'shell'],
  ['exec_command', 'shell'],
  ['shell', 'shell'],
  ['shell_command', 'shell'],
  ['write_stdin', 'shell'],
  ['apply_patch', 'edit'],
  ['spawn_agent', 'dispatch'],
  ['wait_agent', 'look'],
  ['update_plan', 'look'],
  ['view_image', 'look'],
  ['web_search', 'look'],
])

/** A text is matched at its start only. The phrase that is kept of it is what matched. */
const OPENINGS: readonly [start: RegExp, is: FailureClass | undefined][] = [
  [/^(?:exec command |patch )?rejected by user/, 'user-refused'],
  [/^(?:approval policy is|patch rejected|This action was rejected)/, 'permission-denied'],
  [/^(?:command )?aborted by user|^Script terminated/, 'interrupted'],
  [/^unsupported (?:custom tool )?call/, 'unknown-tool'],
  [/^apply_patch verification failed: Failed to find (?:expected lines|context)/, 'edit-no-match'],
  [/^apply_patch verification failed: Failed to read file/, 'bad-path'],
  [/^apply_patch verification failed|^failed to parse function arguments/, 'invalid-input'],
  [/^command timed out/, 'timed-out'],
  [/^Exit code -?\d{1,10}|^(?:exec_command|write_stdin) failed/, 'command-failed'],
  [/^Script failed/, undefined],
]

const openingOf = (text: string) => OPENINGS.find(([start]) => start.test(text))

export const vocabulary: Vocabulary = {
  toolKind: (name) => TOOL_KINDS.get(name) ?? (name.endsWith(READING) ? 'read' : 'other'),
  failureClass: ({ text }) => openingOf(text ?? '')?.[1],
  errorPhrase: (text) => openingOf(text)?.[0].exec(text)?.[0],
  isHelper: (agentId) => agentId.includes(':'),
  words: {
    agent: 'Codex',
    instructions: 'AGENTS.md',
    compact: '/compact',
    clear: '/new',
    shellOutputLimit: 'tool_output_token_limit',
  },
}

/** For a thread that the client starts by itself, to review code or to approve a command. */
export function helperId(type: string, threadId: string): string {
  return `${type}:${threadId}`
}
