import { type Interval, passAllK, passAtK, wilsonInterval } from '@interkit/stat-core/statistics'
import type { CheckResult } from '../contract/smoke.ts'
import type { Json } from '../contract/wire.ts'

/** One check in one trial. */
export interface CheckAttempt extends Pick<CheckResult, 'name' | 'status' | 'detail'> {
  /** Counted from 1. */
  trial: number
  /** A run of one trial with this seed is perturbed as this trial was. */
  seed: number
  input?: Json
}

/** How one check did over all trials. Skips count neither way. */
export interface CheckReliability {
  name: string
  /** `stable` only says that no trial failed. `interval` says how little that may prove. */
  verdict: 'stable' | 'flaky' | 'broken' | 'skipped'
  passes: number
  failures: number
  skips: number
  passRate: number | null
  /** Wilson's 95% interval for the pass rate, if trials are independent. */
  interval: Interval
  /** pass^k: the chance that `k` runs in a row pass. `null` with fewer than `k` trials. */
  passAllK: number | null
  /** The ends of `interval` to the power `k`, widened to hold `passAllK`, which few trials can put below them. */
  passAllKInterval: Interval
  /** pass@k: the chance that at least one of `k` runs passes. */
  passAtK: number | null
  firstFailure: Pick<CheckAttempt, 'trial' | 'seed' | 'input' | 'detail'> | null
}

export function reliabilityOf(name: string, attempts: readonly CheckAttempt[], k: number): CheckReliability {
  const having = (wanted: CheckAttempt['status']) => attempts.filter(({ status }) => status === wanted)
  const [passes, failures] = [having('pass').length, having('fail').length]
  const trials = passes + failures
  const interval = wilsonInterval(passes, trials)
  const power = (end: number | null) => (end === null ? null : end ** k)
  const allPass = passAllK({ passes, trials }, k)
  const lower = power(interval.lower)
  const [first] = having('fail')
  return {
    name,
    verdict: verdictOf(passes, failures),
    passes,
    failures,
    skips: having('skip').length,
    passRate: trials === 0 ? null : passes / trials,
    interval,
    passAllK: allPass,
    passAllKInterval: { lower: lower && Math.min(lower, allPass ?? lower), upper: power(interval.upper) },
    passAtK: passAtK({ passes, trials }, k),
    firstFailure: first ? { trial: first.trial, seed: first.seed, input: first.input, detail: first.detail } : null,
  }
}

function verdictOf(passes: number, failures: number): CheckReliability['verdict'] {
  if (failures === 0) return passes === 0 ? 'skipped' : 'stable'
  return passes === 0 ? 'broken' : 'flaky'
}
