/** What a tool does, whatever its agent calls it. `look` is any other that changes nothing. */
export type ToolKind = 'read' | 'search' | 'list' | 'fetch' | 'look' | 'edit' | 'shell' | 'dispatch' | 'other'

/** A fault is the call's own. The other two are someone's choice, and say nothing of the tool. */
export type FailureKind = 'fault' | 'refusal' | 'cancellation'

/** interstat's causes: the wrong tool, the wrong order or preconditions, or too many tools. */
export type FailureCategory = 'discovery' | 'sequencing' | 'scale'

interface Failure {
  kind: FailureKind
  category?: FailureCategory
}

const FAILURES = {
  'permission-denied': { kind: 'refusal' },
  'user-refused': { kind: 'refusal' },
  'sibling-cancelled': { kind: 'cancellation' },
  interrupted: { kind: 'cancellation' },
  'unknown-tool': { kind: 'fault', category: 'discovery' },
  'invalid-input': { kind: 'fault', category: 'sequencing' },
  'edit-before-read': { kind: 'fault', category: 'sequencing' },
  'file-changed': { kind: 'fault', category: 'sequencing' },
  'edit-no-match': { kind: 'fault', category: 'sequencing' },
  'edit-ambiguous': { kind: 'fault' },
  'bad-path': { kind: 'fault' },
  'file-too-large': { kind: 'fault' },
  'http-error': { kind: 'fault' },
  'timed-out': { kind: 'fault' },
  'command-failed': { kind: 'fault' },
  other: { kind: 'fault' },
} as const satisfies Record<string, Failure>

/** Why a call failed, as told from its error. One that fits no rule is `other`. */
export type FailureClass = keyof typeof FAILURES

/** A failed call's answer. */
export interface ToolError {
  text: string | null
  code: string | null
}

/** How an agent's tools and errors translate into the model. */
export interface ToolVocabulary {
  toolKind(name: string): ToolKind
  /** `undefined` if neither the code nor the text is one that it knows. */
  failureClass(error: ToolError): FailureClass | undefined
  /**
   * The agent's own fixed words for an error that it knows, with nothing of the call in them. They are all that is kept
   * of its text, and must be their own phrase.
   */
  errorPhrase?(text: string): string | undefined
}

const CLASS_CODE = 'class:'

export function failureOf(failureClass: FailureClass): Failure {
  return FAILURES[failureClass]
}

/** Stands for an error whose text is not kept. */
export function codeOfClass(failureClass: FailureClass): string {
  return CLASS_CODE + failureClass
}

/** By a class that is stated, else by the agent's own rules, else by the kind of tool. */
export function classifyFailure(vocabulary: ToolVocabulary, tool: string, error: ToolError): FailureClass {
  const stated = error.code?.startsWith(CLASS_CODE) ? error.code.slice(CLASS_CODE.length) : ''
  if (Object.hasOwn(FAILURES, stated)) return stated as FailureClass
  return vocabulary.failureClass(error) ?? (vocabulary.toolKind(tool) === 'shell' ? 'command-failed' : 'other')
}

/** How an error starts, and what that means. The phrase that is kept of it is what matched. */
export type ErrorOpening = readonly [start: RegExp, is: FailureClass]

/** For an agent whose tools are known by their names, and whose errors by their first words. */
export function toolVocabulary(
  kinds: Readonly<Record<string, ToolKind>>,
  openings: readonly ErrorOpening[],
): ToolVocabulary {
  const openingOf = (text: string) => openings.find(([start]) => start.test(text))
  return {
    toolKind: (name) => (Object.hasOwn(kinds, name) && kinds[name]) || 'other',
    failureClass: ({ text }) => openingOf(text ?? '')?.[1],
    errorPhrase: (text) => openingOf(text)?.[0].exec(text)?.[0],
  }
}

/** Agents call a server's tool `mcp__<server>__<tool>`. */
export function mcpServerOf(tool: string | null): string | null {
  return /^mcp__(.+?)__/.exec(tool ?? '')?.[1] ?? null
}
