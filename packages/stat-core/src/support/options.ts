// Types only, so that importing this loads no valibot.
import type { BaseIssue, GenericSchema, InferOutput } from 'valibot'
import { InterkitError } from './error.ts'

const MAX_QUOTED_LENGTH = 60
const IN_WORDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  Object: 'an object',
  Array: 'a list',
  Function: 'a function',
  Date: 'a Date',
}

/**
 * A caller's options as the schema gives them back, or `INVALID_INPUT` that names the wrong one. None count as `{}`.
 * A schema's own message completes `The "limit" option …`, as in `v.minValue(1, 'must be 1 or more')`.
 */
export function checkOptions<TSchema extends GenericSchema>(
  schema: TSchema,
  given: unknown = {},
): InferOutput<TSchema> {
  const result = schema['~standard'].validate(given) as { value: unknown; issues?: BaseIssue<unknown>[] }
  const [issue] = result.issues ?? []
  if (issue === undefined) return result.value
  const name = issue.path?.map(({ key }) => key).join('.')
  throw new InterkitError(
    'INVALID_INPUT',
    `${name ? `The "${name}" option` : 'The argument with the options'} ${problemOf(issue)}.`,
  )
}

function problemOf({ input, message, kind, expected, received }: BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing'
  const found = received.length > MAX_QUOTED_LENGTH ? `${received.slice(0, MAX_QUOTED_LENGTH)}…` : received
  if (!message.startsWith('Invalid ')) return `${message}, but is ${found}`
  if (kind !== 'schema' || expected === null) return `cannot be ${found}`
  const kinds = expected.replace(/^\(|\)$/g, '').split(' | ')
  return `must be ${kinds.map((name) => IN_WORDS[name] ?? name).join(' or ')}, but is ${found}`
}
