import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { describeIssues } from '../inspect/issues.ts'
import { describeThrown } from '../inspect/redact.ts'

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
