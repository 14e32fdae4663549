// A complete server does these itself, with no other control in between. For any other, the client does them.
// The evaluator loads only then, so that reading health or state never pays for it.

import { InterkitError } from '@interkit/stat-core'
import * as v from 'valibot'
import { type AssertReply, AssertReplySchema, type AssertRequest, AssertRequestSchema } from '../contract/assert.ts'
import {
  type ControlReply,
  ControlReplySchema,
  type DiffReply,
  DiffReplySchema,
  type DiffRequest,
  DiffRequestSchema,
} from '../contract/diff.ts'
import { type SmokeReply, type SmokeRequest, SmokeRequestSchema } from '../contract/smoke.ts'
import { type Json, LIMITS } from '../contract/wire.ts'
import { diff as compare } from '../inspect/diff.ts'
import { comparable } from '../inspect/scope.ts'
import { snapshot } from '../inspect/snapshot.ts'
import { validate } from '../inspect/validate.ts'
import { runDiff } from '../smoke/run-diff.ts'
import { observe } from '../smoke/target.ts'
import { ignoreMissing } from './reply.ts'
import { controlPath, type Routes } from './routes.ts'
import { readSmokeReply } from './smoke-reply.ts'

const CANNOT_EVALUATE = 400

export async function control(routes: Routes, name: string, input: Json): Promise<ControlReply> {
  if (await routes.isComplete()) return routes.post(controlPath(name), ControlReplySchema, input)
  const before = comparable(await observe(routes.target))
  const result = await routes.target.control(name, input)
  return { result, changes: compare(before, comparable(await observe(routes.target))) }
}

export async function assert(routes: Routes, given: AssertRequest): Promise<AssertReply> {
  const request = validate(AssertRequestSchema, given, 'The assertion')
  if (await routes.isComplete())
    return routes.post('/diag/assert', AssertReplySchema, request, {
      waitMs: request.wait_ms,
      alsoFine: CANNOT_EVALUATE,
    })

  if (await keepsStateToItself(routes, request, ['expression'])) {
    const schema = v.omit(AssertReplySchema, ['clauses'])
    const verdict = await routes.post('/diag/assert', schema, request).catch(ignoreMissing)
    if (verdict !== undefined) {
      const shown = snapshot(verdict) as typeof verdict
      return { ...shown, clauses: [shown] }
    }
  }
  const { runAssertion } = await import('../smoke/run-assertion.ts')
  return runAssertion(routes.target, request)
}

export async function diff(routes: Routes, given: DiffRequest): Promise<DiffReply> {
  const request = validate(DiffRequestSchema, given, 'The diff')
  const ask = () => routes.post('/diag/diff', DiffReplySchema, request)
  if (await routes.isComplete()) return ask()
  const answer = (await keepsStateToItself(routes, request, ['steps', 'filter'])) && (await ask().catch(ignoreMissing))
  return answer ? (snapshot(answer) as DiffReply) : runDiff(routes.target, request)
}

export async function smoke(routes: Routes, given: SmokeRequest): Promise<SmokeReply> {
  const request = validate(SmokeRequestSchema, { run_controls: true, ...given }, 'The smoke test')
  const isComplete = await routes.isComplete()
  if (!isComplete && request.checks !== undefined) {
    const { runChecks } = await import('../smoke/run-checks.ts')
    return runChecks(routes.target, request.checks, { keepGoing: request.keep_going })
  }

  const body = JSON.stringify(isComplete ? request : {})
  const reply = await routes.connection.send({ method: 'POST', path: '/diag/smoke-test', body, waitMs: LIMITS.smokeMs })
  const result = [404, 501].includes(reply.status) ? undefined : readSmokeReply(reply)
  // Zero failures in zero checks would read as a pass.
  if (result === undefined || result.total === 0) throw noChecks()
  return result
}

export function noChecks(): InterkitError {
  return new InterkitError('NOT_FOUND', 'There are no smoke checks. Declare them in the app, or give a file of them.')
}

/** An interhelm server need not serve its state, and then only it can answer, for the `keys` that it knows. */
async function keepsStateToItself(routes: Routes, request: object, keys: string[]): Promise<boolean> {
  const isKnown = Object.entries(request).every(([key, value]) => value === undefined || keys.includes(key))
  return isKnown && (await routes.target.state()) === undefined
}
