import { InterkitError } from '@interkit/stat-core'
import type { StandardSchemaV1 } from '@standard-schema/spec'
import * as v from 'valibot'
import { formatPath } from './path.ts'
import { describeThrown, redactText } from './redact.ts'

type Issue = StandardSchemaV1.Issue | v.BaseIssue<unknown>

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
export async function parseInput<TSchema extends StandardSchemaV1>(
  schema: TSchema,
  input: unknown,
  endpoint: string,
): Promise<StandardSchemaV1.InferOutput<TSchema>> {
  let problem: string
  try {
    const result = await schema['~standard'].validate(input)
    if (!result.issues) return result.value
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
export function describeIssues(issues: readonly Issue[]): string {
  return Array.from(issues)
    .slice(0, SHOWN_ISSUES)
    .map((issue) => `${redactText(describeIssue(issue).slice(0, 300))}.`)
    .join(' ')
}

function describeIssue(issue: Issue): string {
  const keys = [...(issue.path ?? [])].map((step) => (typeof step === 'object' ? step.key : step))
  const path = formatPath(keys.map((key) => (typeof key === 'number' ? key : String(key))))
  if (path === '') return issue.message
  // Valibot's own words for these two are hard to follow.
  const { expected, received } = issue as Partial<v.BaseIssue<unknown>>
  if (expected === 'never') return `${path} is not a known key`
  return received === 'undefined' ? `${path} is missing` : `${path}: ${issue.message}`
}
