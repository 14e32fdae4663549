import { setTimeout as sleep } from 'node:timers/promises'
import type { DiagnosticsClient } from '../client/client.ts'
import { hasCode } from '../client/reply.ts'
import { describeThrown } from '../inspect/redact.ts'
import type { CheckAttempt } from './check-reliability.ts'
import type { PlannedCheck } from './perturb.ts'

export type Outcome = Omit<CheckAttempt, 'trial' | 'seed'>

/** Runs every check, even after one fails, so that none is measured only on the trials that went well. */
export async function runPlan(app: DiagnosticsClient, plan: readonly PlannedCheck[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = []
  for (const [index, { check, pauseMs }] of plan.entries()) {
    if (pauseMs > 0) await sleep(pauseMs)
    try {
      const { results } = await app.smoke({ checks: [check] })
      outcomes.push(
        ...results.map(({ name, status, detail }) => ({ name, status, detail, input: check.params?.input })),
      )
    } catch (error) {
      // Against a hung app, each remaining check would wait out its own time limit.
      if (hasCode(error, 'APP_UNREACHABLE')) return [...outcomes, ...crashed(plan.slice(index).map(nameOf), error)]
      outcomes.push(...crashed([check.name], error))
    }
  }
  return outcomes
}

/** A trial that could not finish is a failure: leaving it out would flatter the app. */
export function crashed(names: readonly string[], error: unknown): Outcome[] {
  return names.map((name) => ({ name, status: 'fail', detail: describeThrown(error) }))
}

function nameOf({ check }: PlannedCheck): string {
  return check.name
}
