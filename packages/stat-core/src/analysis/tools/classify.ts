/** A fault is the call's own. The other two are someone's choice, and say nothing of the tool. */
export type FailureKind = 'fault' | 'refusal' | 'cancellation'

/** interstat's causes: the wrong tool, the wrong order or preconditions, or too many tools. */
export type FailureCategory = 'discovery' | 'sequencing' | 'scale'

interface Rule {
  kind: FailureKind
  category?: FailureCategory
  code?: RegExp
  /** Matched at the start only, since a command's output can hold any of these phrases. */
  start?: RegExp
}

const RULES = {
  'permission-denied': {
    kind: 'refusal',
    code: /^denied:(?!user|interrupt|cancel)/,
    start:
      /^(?:This (?:Bash )?command (?:requires approval|contains multiple)|Permission (?:for this|to use)|Claude requested permissions|(?:PreToolUse:\S+ )?hook (?:error|denied|blocked))/i,
  },
  'user-refused': { kind: 'refusal', code: /^denied:user/, start: /^(?:The user doesn't want to|User rejected)/ },
  'sibling-cancelled': {
    kind: 'cancellation',
    code: /^denied:cancel/,
    start: /^(?:Sibling tool call errored|Cancelled: parallel tool call)/,
  },
  interrupted: {
    kind: 'cancellation',
    code: /interrupt/,
    start: /^(?:Exit code \d+\s+)?\[?(?:Request interrupted by user|Interrupted by user)/,
  },
  'unknown-tool': {
    kind: 'fault',
    category: 'discovery',
    code: /^target_unavailable$/,
    start: /^(?:(?:Error: )?No such tool available|Unknown (?:skill|tool|slash command)|Agent type '.*' not found)/,
  },
  'invalid-input': { kind: 'fault', category: 'sequencing', code: /^input_invalid$/, start: /^InputValidationError/ },
  'edit-before-read': { kind: 'fault', category: 'sequencing', start: /^File has not been read yet/ },
  'file-changed': { kind: 'fault', category: 'sequencing', start: /^File has been (?:unexpectedly )?modified/ },
  'edit-no-match': {
    kind: 'fault',
    category: 'sequencing',
    code: /^text_not_found$/,
    start: /^String to replace not found/,
  },
  'edit-ambiguous': { kind: 'fault', start: /^(?:Found \d+ matches|No changes to make)/ },
  'bad-path': {
    kind: 'fault',
    code: /^file_not_found$/,
    start: /^(?:(?:File|Path|Directory) does not exist|ENOENT|EISDIR|ENOTDIR)/,
  },
  'file-too-large': { kind: 'fault', start: /^File content \(.*?\) exceeds/ },
  'http-error': { kind: 'fault', start: /^Request failed with status code/ },
  'timed-out': { kind: 'fault', start: /^(?:Exit code \d+\s+)?Command timed out/ },
  'command-failed': { kind: 'fault', start: /^Exit code -?\d/ },
  other: { kind: 'fault' },
} as const satisfies Record<string, Rule>

/** Why a call failed, as told from its error. One that fits no rule is `other`. */
export type FailureClass = keyof typeof RULES

const CLASSES = Object.keys(RULES) as FailureClass[]

export function ruleOf(failureClass: FailureClass): Rule {
  return RULES[failureClass]
}

/** Stands for an error whose text stays on its machine. */
export function codeOfClass(failureClass: FailureClass): string {
  return `class:${failureClass}`
}

/** By the client's own fields, else by the start of the message, else by the tool. */
export function classifyFailure(
  tool: string,
  { text, code }: { text: string | null; code: string | null },
): FailureClass {
  return (
    CLASSES.find((name) => code !== null && code === codeOfClass(name)) ??
    CLASSES.find((name) => code !== null && ruleOf(name).code?.test(code)) ??
    CLASSES.find((name) => text !== null && ruleOf(name).start?.test(text)) ??
    (tool === 'Bash' || tool === 'PowerShell' ? 'command-failed' : 'other')
  )
}
