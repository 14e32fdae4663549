import * as v from 'valibot'
import { type CheckResult, type SmokeReply, summarise } from '../contract/smoke.ts'
import { redactText } from '../inspect/redact.ts'
import type { HttpReply } from './http.ts'
import { readReply } from './reply.ts'

/** Takes both of interhelm's shapes: `results` with `duration_ms`, and `tests` with `ms`. */
export function readSmokeReply(reply: HttpReply): SmokeReply {
  const list = v.array(
    v.object({
      name: v.string(),
      status: v.pipe(v.string(), v.toLowerCase(), v.picklist(['pass', 'fail', 'skip'])),
      duration_ms: v.nullish(v.number()),
      ms: v.nullish(v.number()),
      detail: v.nullish(v.string()),
    }),
  )
  const body = readReply(reply, v.union([v.object({ results: list }), v.object({ tests: list })]))
  const results = ('results' in body ? body.results : body.tests).map(
    ({ name, status, duration_ms, ms, detail }): CheckResult => ({
      name,
      status,
      duration_ms: duration_ms ?? ms ?? 0,
      ...(detail && { detail: redactText(detail) }),
    }),
  )
  return summarise(results)
}
