import { createTrialRecorder } from '@interkit/adapters-claude'
import { PERTURBATIONS, type Perturbation, readChecks, runTrials } from '@interkit/helm-kit/client'
import { COULD_NOT_RUN } from '../../command/exit-codes.ts'
import { printResult } from '../../command/result.ts'
import { warn } from '../../print/terminal.ts'
import type { AppFlags } from '../flags.ts'
import { appOf } from '../input.ts'
import { smokeView } from '../views/checks.ts'
import { trialsView } from '../views/trials.ts'

interface SmokeFlags extends AppFlags {
  checks?: string
  keepGoing?: boolean
  trials?: number
  k?: number
  perturb?: string[] | true
  seed?: number
  reset?: string
  record?: string | true
}

export async function smoke(flags: SmokeFlags): Promise<void> {
  const { trials, k, perturb, seed, reset, record } = flags
  const checks = flags.checks === undefined ? undefined : await readChecks(flags.checks)
  const app = appOf(flags)

  if ([trials, k, perturb, seed, reset, record].every((flag) => flag === undefined)) {
    const { results, ...counts } = await app.smoke({ checks, keep_going: flags.keepGoing })
    const timed = results.map(({ duration_ms, ...result }) => ({ ...result, durationMs: duration_ms }))
    return printResult({ ...counts, results: timed }, smokeView, flags, counts.failed === 0 && counts.passed > 0)
  }
  const failures = new Set<string>()
  const onError = ({ message }: { message: string }) => failures.add(message)
  const onTrial = record ? createTrialRecorder(record === true ? 'smoke' : record, { onError }) : undefined
  const result = await runTrials(app, { trials: trials ?? 1, checks, k, seed, reset, perturb: kindsOf(flags), onTrial })
  printResult(result, trialsView, flags, result.passed)
  if (failures.size === 0) return
  warn(...[...failures].map((message) => `interkit: Not recorded. ${message}`))
  process.exitCode = COULD_NOT_RUN
}

/** A seed only matters to perturbations, so it turns them on. */
function kindsOf({ perturb, seed }: SmokeFlags): readonly Perturbation[] {
  if (Array.isArray(perturb)) return perturb.map((kind) => kind.toLowerCase() as Perturbation)
  return perturb || seed !== undefined ? PERTURBATIONS : []
}
