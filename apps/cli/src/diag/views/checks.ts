import type { AssertReply, CheckResult, SmokeReply } from '@interkit/helm-kit'
import type { JourneyReport } from '@interkit/helm-kit/client'
import { integer } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { deltaLines } from './changes.ts'
import { coloured, statusLines } from './status.ts'
import { briefJson } from './value.ts'

export function assertionView({ result, clauses }: AssertReply): string[] {
  const rows = clauses.map(({ result, expression, values, error }) => {
    const seen = Object.entries(values).map(([path, value]) => `${path} = ${briefJson(value)}`)
    return [result ? 'pass' : 'fail', expression.replace(/\s+/g, ' '), error ?? seen.join(', ')] as const
  })
  const verdict = result ? 'The assertion holds.' : 'The assertion does not hold.'
  return [...statusLines(rows), ...(clauses.length > 1 ? [verdict] : [])]
}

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

const INDENT = 8

/** What changed is shown only for a step that failed, so that a pass costs few tokens. */
export function journeysView({ journeys }: { journeys: JourneyReport[] }): string[] {
  return journeys.flatMap(({ name, passed, steps }) => [
    `${coloured(passed ? 'pass' : 'fail')}  ${plain(name)}`,
    ...steps.flatMap(({ name, status, detail, changes }) => [
      `  ${coloured(status)}  ${plain(name)}`,
      ...(detail === undefined ? [] : [' '.repeat(INDENT) + plain(detail), ...deltaLines(changes, INDENT)]),
    ]),
  ])
}
