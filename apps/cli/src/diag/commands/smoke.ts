import { PERTURBATIONS, type Perturbation, readChecks, runTrials } from '@interkit/helm-kit/client'
import type { AppFlags } from '../flags.ts'
import { appOf, report } from '../report.ts'
import { smokeView } from '../views/smoke.ts'
import { trialsView } from '../views/trials.ts'

interface SmokeFlags extends AppFlags {
  checks?: string
  keepGoing?: boolean
  trials?: number
  k?: number
  perturb?: string[] | true
  seed?: number
  reset?: string
}

export async function smoke(flags: SmokeFlags): Promise<void> {
  const { trials, k, perturb, seed, reset } = flags
  const checks = flags.checks === undefined ? undefined : await readChecks(flags.checks)
  const app = appOf(flags)

  if ([trials, k, perturb, seed, reset].every((flag) => flag === undefined)) {
    const { results, ...counts } = await app.smoke({ checks, keep_going: flags.keepGoing })
    const timed = results.map(({ duration_ms, ...result }) => ({ ...result, durationMs: duration_ms }))
    return report({ ...counts, results: timed }, smokeView, flags, counts.failed === 0 && counts.passed > 0)
  }
  const result = await runTrials(app, { trials: trials ?? 1, checks, k, seed, reset, perturb: kindsOf(flags) })
  report(result, trialsView, flags, result.passed)
}

/** A seed only matters to perturbations, so it turns them on. */
function kindsOf({ perturb, seed }: SmokeFlags): readonly Perturbation[] {
  if (Array.isArray(perturb)) return perturb.map((kind) => kind.toLowerCase() as Perturbation)
  return perturb || seed !== undefined ? PERTURBATIONS : []
}
