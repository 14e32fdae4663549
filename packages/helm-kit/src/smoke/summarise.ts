import type { CheckResult, SmokeReply } from '../contract/smoke.ts'

export function summarise(results: CheckResult[]): SmokeReply {
  const count = (wanted: CheckResult['status']) => results.filter(({ status }) => status === wanted).length
  return { passed: count('pass'), failed: count('fail'), skipped: count('skip'), total: results.length, results }
}
