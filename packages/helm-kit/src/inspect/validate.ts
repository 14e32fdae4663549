import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { formatPath } from './path.ts'
import { describeThrown, redactText } from './redact.ts'

const SHOWN_ISSUES = 5

/** Throws `INVALID_INPUT`, with a message that starts with `subject` and says what is wrong. */
export function validate<TSchema extends v.GenericSchema>(
  schema: TSchema,
  value: unknown,
  subject: string,
): v.InferOutput<TSchema> {
  const parsed = v.safeParse(schema, value)
  if (parsed.success) return parsed.output
  throw new InterkitError('INVALID_INPUT', `${subject} is wrong. ${describeIssues(parsed.issues)}`)
}

/** Parses what a request sent to `endpoint`, or throws `INVALID_INPUT`. */
export function parseInput<TSchema extends v.GenericSchema>(
  schema: TSchema,
  input: unknown,
  endpoint: string,
): v.InferOutput<TSchema> {
  let problem: string
  try {
    const result = v.safeParse(schema, input)
    if (result.success) return result.output
    problem = describeIssues(result.issues)
  } catch (thrown) {
    // The app's own schema may have a transform that throws.
    problem = `${describeThrown(thrown)}.`
  }
  throw new InterkitError(
    'INVALID_INPUT',
    `Bad input for ${endpoint}. ${problem} See /diag/schema?endpoint=${endpoint}`,
  )
}

/** What a schema found wrong, in sentences that hold no secret. */
export function describeIssues(issues: readonly v.BaseIssue<unknown>[]): string {
  return issues
    .slice(0, SHOWN_ISSUES)
    .map((issue) => `${redactText(describeIssue(issue).slice(0, 300))}.`)
    .join(' ')
}

function describeIssue(issue: v.BaseIssue<unknown>): string {
  const path = formatPath((issue.path ?? []).map(({ key }) => (typeof key === 'number' ? key : String(key))))
  if (path === '') return issue.message
  if (issue.expected === 'never') return `${path} is not a known key`
  return issue.received === 'undefined' ? `${path} is missing` : `${path}: ${issue.message}`
}
