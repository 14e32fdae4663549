import { InterkitError, type InterkitErrorCode } from '@interkit/stat-core'
import * as v from 'valibot'
import { isJsonObject, type Json } from '../contract/wire.ts'
import { describeThrown } from '../inspect/redact.ts'
import type { HttpReply } from './http.ts'

const CODES: Record<number, InterkitErrorCode> = {
  401: 'APP_REFUSED',
  403: 'APP_REFUSED',
  404: 'NOT_FOUND',
  405: 'NOT_FOUND',
  409: 'APP_BUSY',
  429: 'APP_BUSY',
  // What interhelm's template answers for a route that was never written.
  501: 'NOT_FOUND',
  504: 'APP_TIMEOUT',
}

/** The body of a reply, if it fits `schema`. `alsoFine` is an error status that may still carry such a body. */
export function readReply<TSchema extends v.GenericSchema>(
  reply: HttpReply,
  schema: TSchema,
  alsoFine?: number,
): v.InferOutput<TSchema> {
  const body = parseJson(reply.text)
  const isSuccess = reply.status >= 200 && reply.status < 300
  const parsed = v.safeParse(schema, body)
  if (parsed.success && (isSuccess || reply.status === alsoFine)) return parsed.output
  if (!isSuccess) throw refusal(reply.status, body)

  const path = parsed.issues && v.getDotPath(parsed.issues[0])
  const problem = body === undefined ? 'is not JSON' : `is not in the expected shape${path ? ` at ${path}` : ''}`
  throw new InterkitError('BAD_REPLY', `The reply ${problem}. Check that the address is the diagnostics server's.`)
}

/** For `catch`: a route that the server lacks gives `undefined`. */
export function ignoreMissing(error: unknown): undefined {
  if (!hasCode(error, 'NOT_FOUND')) throw error
}

export function hasCode(error: unknown, ...codes: InterkitErrorCode[]): error is InterkitError {
  return error instanceof InterkitError && codes.includes(error.code)
}

function parseJson(text: string): Json | undefined {
  try {
    return text === '' ? null : JSON.parse(text)
  } catch {
    return undefined
  }
}

const MOUNT_HINT = ' If its diagnostics are mounted under a path, add that to the address.'

function refusal(status: number, body: Json | undefined): InterkitError {
  if (status < 400)
    return new InterkitError(
      'BAD_REPLY',
      `The app redirects (${status}), which is never followed. Give its real address.`,
    )
  const said = isJsonObject(body) && typeof body.error === 'string' ? describeThrown(body.error) : undefined
  const message =
    status === 401
      ? "The app refused the token. Run with the app's INTERKIT_HOME, or set INTERKIT_DIAG_TOKEN to its token."
      : (said ??
        `The app answered with the HTTP status ${status} and no explanation.${status === 404 ? MOUNT_HINT : ''}`)
  return new InterkitError(CODES[status] ?? (status < 500 ? 'INVALID_INPUT' : 'APP_FAILED'), message)
}
