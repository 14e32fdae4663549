import type { CheckResult, SmokeReply } from '@interkit/helm-kit'
import { integer } from '../../print/format.ts'
import { statusLines } from './status.ts'

interface Smoke extends Omit<SmokeReply, 'results'> {
  results: (Omit<CheckResult, 'duration_ms'> & { durationMs: number })[]
}

export function smokeView({ results, passed, failed, skipped }: Smoke): string[] {
  return [
    ...statusLines(
      results.map(({ status, name, durationMs, detail = '' }) => [status, name, `${integer(durationMs)} ms`, detail]),
    ),
    `${passed} passed, ${failed} failed, ${skipped} skipped.`,
  ]
}
