import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { formatPath } from '../inspect/path.ts'

/** Throws `INVALID_INPUT`, with a message that starts with `subject` and names the first thing wrong. */
export function validate<TSchema extends v.GenericSchema>(
  schema: TSchema,
  value: unknown,
  subject: string,
): v.InferOutput<TSchema> {
  const parsed = v.safeParse(schema, value)
  if (parsed.success) return parsed.output
  const [issue] = parsed.issues
  const path = formatPath((issue.path ?? []).map(({ key }) => key as string | number))
  let problem = `is wrong${path && ` at ${path}`}. ${issue.message.slice(0, 200)}`
  if (issue.expected === 'never') problem = `has the unknown key ${path}. Check its spelling`
  else if (issue.received === 'undefined' && path) problem = `lacks ${path}. Add it`
  throw new InterkitError('INVALID_INPUT', `${subject} ${problem}.`)
}
