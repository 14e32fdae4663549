import type { CheckReliability, TrialsReport } from '@interkit/helm-kit/client'
import { count, NO_VALUE, percent } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { caution, dim } from '../../print/terminal.ts'
import { aligned, coloured } from './status.ts'
import { briefJson } from './value.ts'

export function trialsView(report: TrialsReport): string[] {
  const { checks, trials, k, seed, perturb, isCutShort } = report
  const header = ['Verdict', 'Check', 'Passed', 'Pass rate (95%)', `pass^${k} (95%)`].map(dim)
  const rows = checks.map((check) => [
    coloured(check.verdict),
    plain(check.name),
    `${check.passes}/${check.passes + check.failures}${check.skips > 0 ? `, ${check.skips} skipped` : ''}`,
    estimate(check.passRate, check.interval),
    estimate(check.passAllK, check.passAllKInterval),
  ])
  const perturbed = perturb.length > 0 ? `, with --perturb ${perturb.join(',')} --seed ${seed}` : ''
  return [
    ...aligned([header, ...rows]),
    '',
    ...checks.flatMap((check) => failureLines(check, report)),
    `${count(trials, 'trial')}${perturbed}.`,
    ...(isCutShort ? [caution('The app stopped answering, so the remaining trials were not run.')] : []),
    ...doubt(checks),
  ]
}

/** `percent` never rounds to 0% or 100%, which would turn "almost" into "always". */
function estimate(value: number | null, { lower, upper }: CheckReliability['interval']): string {
  return value === null ? NO_VALUE : `${percent(value)} (${percent(lower)}–${percent(upper)})`
}

function failureLines({ name, firstFailure }: CheckReliability, { perturb }: TrialsReport): string[] {
  if (firstFailure === null) return []
  const { trial, seed, input, detail = 'No detail was given.' } = firstFailure
  const given = input === undefined ? '' : `, with the input ${briefJson(input)}`
  const replay = perturb.length > 0 ? [`  To replay it, run again with --trials 1 --seed ${seed}`] : []
  return [plain(`"${name}" first failed in trial ${trial}${given}:`), `  ${plain(detail)}`, ...replay]
}

function doubt(checks: CheckReliability[]): string[] {
  const lowest = checks.flatMap(({ verdict, interval }) => (verdict === 'stable' ? (interval.lower ?? []) : []))
  if (lowest.length === 0) return []
  return [
    `Stable means that no trial failed. The true pass rate may still be as low as ${percent(Math.min(...lowest))}.`,
  ]
}
