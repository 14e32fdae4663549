import { randomInt } from 'node:crypto'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import type { DiagnosticsClient } from '../client/client.ts'
import { hasCode } from '../client/reply.ts'
import { noChecks } from '../client/verify.ts'
import type { Check } from '../contract/smoke.ts'
import { type CheckAttempt, type CheckReliability, reliabilityOf } from './check-reliability.ts'
import { PERTURBATIONS, type Perturbation, planTrial } from './perturb.ts'
import { crashed, type Outcome, runPlan } from './trial.ts'

/** How to repeat a smoke suite. */
export interface TrialsOptions {
  /** From 1 to 10,000. */
  readonly trials: number
  /** By default, the app's own. */
  readonly checks?: readonly Check[]
  /** The k of pass^k. By default 5, or `trials` if that is less. */
  readonly k?: number
  readonly perturb?: readonly Perturbation[]
  /** The first trial's seed; each later trial's is one more. By default a random one, which the report gives. */
  readonly seed?: number
  /** A control to run before each trial, so that trials do not depend on each other. */
  readonly reset?: string
  /** Told of each check that passed or failed, after its trial. */
  readonly onTrial?: (outcome: { check: string; passed: boolean; trial: number; seed: number }) => void
}

/** How reliably each check passes. */
export interface TrialsReport {
  /** No check failed in any trial, and not all were skipped. */
  passed: boolean
  /** As many as were run. */
  trials: number
  /** The app went away and did not come back, so the trials after the one that it failed were not run. */
  isCutShort: boolean
  k: number
  seed: number
  perturb: Perturbation[]
  checks: CheckReliability[]
}

const MAX_TRIALS = 10_000
const DEFAULT_K = 5

/**
 * Runs a smoke suite many times, and says for each check how often it passes.
 *
 * @example
 * const report = await runTrials(app, { trials: 20, perturb: ['input', 'order'], reset: 'reset' })
 * report.checks.filter(({ verdict }) => verdict === 'flaky')
 */
export async function runTrials(app: DiagnosticsClient, options: TrialsOptions): Promise<TrialsReport> {
  const { trials, k, seed: firstSeed, perturb } = settingsOf(options)
  const checks = await suiteOf(app, options)
  const attempts = new Map((checks ?? []).map(({ name }): [string, CheckAttempt[]] => [name, []]))

  async function runTrial(seed: number): Promise<Outcome[]> {
    try {
      if (options.reset !== undefined) await app.control(options.reset)
      return checks === null ? (await app.smoke()).results : await runPlan(app, planTrial(checks, perturb, seed))
    } catch (error) {
      // What cannot start at all, such as a mistyped reset, says nothing about reliability.
      if (seed === firstSeed) throw error
      return crashed([...attempts.keys()], error)
    }
  }

  let trial = 0
  let isGone = false
  while (trial < trials && !isGone) {
    const seed = firstSeed + trial++
    const outcomes = await runTrial(seed)
    for (const outcome of outcomes) {
      const { name, status } = outcome
      if (!attempts.has(name)) attempts.set(name, [])
      attempts.get(name)?.push({ ...outcome, trial, seed })
      if (status !== 'skip') options.onTrial?.({ check: name, passed: status === 'pass', trial, seed })
    }
    isGone = outcomes.some(({ status }) => status === 'fail') && (await isUnreachable(app))
  }

  const rated = [...attempts].map(([name, all]) => reliabilityOf(name, all, k))
  const passed = rated.every(({ failures }) => failures === 0) && rated.some(({ passes }) => passes > 0)
  return { passed, trials: trial, isCutShort: trial < trials, k, seed: firstSeed, perturb, checks: rated }
}

function settingsOf(options: TrialsOptions) {
  const whole = (min: number, max: number) => {
    const message = `must be a whole number from ${min} to ${max}`
    return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message))
  }
  const { trials } = checkOptions(v.object({ trials: whole(1, MAX_TRIALS) }), options)
  const schema = v.object({
    k: v.optional(whole(1, trials), Math.min(DEFAULT_K, trials)),
    seed: v.optional(whole(0, 2 ** 48), () => randomInt(1e9)),
    perturb: v.optional(v.array(v.string()), []),
    checks: v.nullish(v.array(v.object({ name: v.string() }))),
    reset: v.optional(v.string()),
    onTrial: v.nullish(v.function()),
  })
  const { k, seed, perturb } = checkOptions(schema, options)
  const unknown = perturb.find((name) => !PERTURBATIONS.includes(name as Perturbation))
  if (unknown === undefined) return { trials, k, seed, perturb: perturb as Perturbation[] }
  throw new InterkitError(
    'INVALID_INPUT',
    `The "perturb" option cannot be "${unknown}". Choose from ${PERTURBATIONS.join(', ')}.`,
  )
}

/** `null` for a server that runs its checks and does not hand them out. */
async function suiteOf(app: DiagnosticsClient, { checks: given, perturb = [] }: TrialsOptions) {
  // An app that is down from the start is unreachable, and not unreliable.
  await app.health()
  const checks = given ?? (await app.checks())
  if (checks === null && perturb.length > 0)
    throw new InterkitError('INVALID_INPUT', "This server's own checks cannot be perturbed. Give a file of checks.")
  if (checks?.length === 0) throw noChecks()
  const twin = checks?.find(({ name }, index) => checks.findIndex((other) => other.name === name) < index)
  if (twin) throw new InterkitError('INVALID_INPUT', `Two checks are named "${twin.name}". Rename one.`)
  // A slip in an expression would otherwise be rated as a broken app.
  const { parseExpression } = await import('../inspect/expression.ts')
  for (const source of (given ?? []).flatMap(({ expect, when = [] }) => [expect, when].flat())) parseExpression(source)
  return checks
}

function isUnreachable(app: DiagnosticsClient): Promise<boolean> {
  return app.health().then(
    () => false,
    (error) => hasCode(error, 'APP_UNREACHABLE'),
  )
}
