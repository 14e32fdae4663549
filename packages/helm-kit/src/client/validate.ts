import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { describeIssues } from '../inspect/issues.ts'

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
