import type { AssertReply } from '../contract/assert.ts'
import { HEALTH_STATUSES } from '../contract/health.ts'
import { type Check, type CheckResult, type SmokeReply, summarise } from '../contract/smoke.ts'
import { LIMITS } from '../contract/wire.ts'
import { abbreviate } from '../inspect/diff.ts'
import { describeThrown } from '../inspect/redact.ts'
import { runAssertion } from './run-assertion.ts'
import { acts, type Target } from './target.ts'

interface RunChecksOptions {
  /** By default, the checks after a failure are skipped. */
  readonly keepGoing?: boolean
  /** Skips the checks that have an action. */
  readonly readOnly?: boolean
}

type Outcome = Pick<CheckResult, 'status' | 'detail'>

const PREFERRED = { health: 'health', ui_state: 'ui', assert: 'state', diff: 'state' } as const

/** One pass over the checks, in order. Never throws: whatever goes wrong in a check is its failure. */
export async function runChecks(
  target: Target,
  checks: readonly Check[],
  { keepGoing = false, readOnly = false }: RunChecksOptions = {},
): Promise<SmokeReply> {
  const deadline = performance.now() + LIMITS.smokeMs
  const results: CheckResult[] = []

  function outcomeOf(check: Check, msLeft: number): Outcome | Promise<Outcome> {
    const failure = keepGoing ? undefined : results.find(({ status }) => status === 'fail')
    if (failure) return { status: 'skip', detail: `"${failure.name}" failed first` }
    if (readOnly && acts(check.params)) return { status: 'skip', detail: 'It runs a control. Send run_controls: true.' }
    if (msLeft <= 0) return { status: 'fail', detail: `The suite used up its ${LIMITS.smokeMs / 1000} s.` }
    return runCheck(target, check, msLeft)
  }

  for (const check of checks) {
    const started = performance.now()
    const outcome = await outcomeOf(check, deadline - started)
    results.push({ name: check.name, ...outcome, duration_ms: Math.round(performance.now() - started) })
    // In process, every await above may be a microtask. This gives the app's own work a turn.
    await new Promise(setImmediate)
  }

  return summarise(results)
}

async function runCheck(target: Target, check: Check, msLeft: number): Promise<Outcome> {
  const prefer = PREFERRED[check.type ?? 'assert']
  const isStatus = HEALTH_STATUSES.some((status) => status === check.expect)
  const expression = isStatus ? `health.status == '${check.expect}'` : check.expect
  try {
    if (check.when !== undefined) {
      const condition = await runAssertion(target, { expression: check.when }, prefer)
      if (!condition.result) return { status: condition.error ? 'fail' : 'skip', detail: explainFailure(condition) }
    }
    const request = { expression, ...check.params, wait_ms: Math.min(check.wait_ms ?? 0, msLeft) }
    const reply = await runAssertion(target, request, prefer)
    return reply.result ? { status: 'pass' } : { status: 'fail', detail: explainFailure(reply) }
  } catch (thrown) {
    return { status: 'fail', detail: describeThrown(thrown) }
  }
}

/** One line that names each false clause and the values it saw. */
export function explainFailure({ error, clauses }: AssertReply): string {
  if (error) return error
  return clauses
    .filter((clause) => !clause.result && !clause.error)
    .map(({ expression, values }) => {
      const seen = Object.entries(values).map(([path, value]) => `${path} = ${abbreviate(value)}`)
      return `${expression} is false${seen.length > 0 ? ` (${seen.join(', ')})` : ''}`
    })
    .join('; ')
}
