import { setTimeout as sleep } from 'node:timers/promises'
import type { AssertReply, AssertRequest } from '../contract/assert.ts'
import { evaluate } from '../inspect/evaluate.ts'
import { parseExpression } from '../inspect/expression.ts'
import type { Observation } from '../inspect/scope.ts'
import { act, acts, observeFor, type Target } from './target.ts'

const POLL_MS = 50

/**
 * Looks, acts, then looks again until the expression holds or `wait_ms` is over. A malformed expression throws before
 * anything runs; a mistyped path is the reply's `error`.
 */
export async function runAssertion(
  target: Target,
  request: AssertRequest,
  prefer?: keyof Observation,
): Promise<AssertReply> {
  const expression = parseExpression(request.expression)
  const look = () => observeFor(target, expression, prefer)
  const { wait_ms: waitMs = 0, input } = request

  let before: Observation | undefined
  if (request.before !== undefined) before = { state: request.before }
  else if (acts(request) || waitMs > 0) before = await look()
  const result = await act(target, request)

  const deadline = performance.now() + waitMs
  for (;;) {
    const started = performance.now()
    const reply = evaluate(expression, { ...(await look()), before, input, result, prefer })
    const now = performance.now()
    if (reply.result || now >= deadline) return reply
    // Resting longer after a costly look leaves the app most of its time.
    await sleep(Math.min(Math.max(POLL_MS, 4 * (now - started)), deadline - now))
  }
}
