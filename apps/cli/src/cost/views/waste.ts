import type { WasteCase, WasteReport } from '@interkit/stat-core/ledger'
import { cost, count, localTime, percent, shortNames, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { accent, bold, dim } from '../../print/terminal.ts'
import { paragraph, wrap } from '../../print/text.ts'
import { evidenceText, noWasteText } from '../../wording/waste.ts'

const INDENT = 3

export function wasteView(report: WasteReport, timezone: string | undefined, width: number): string[] {
  const { findings, estimatedUsd, shareOfCost } = report
  if (findings.length === 0) return paragraph(noWasteText(report), width)
  const nameOf = shortNames(findings.flatMap(({ evidence }) => evidence.map(({ project }) => project)))
  const placeOf = ({ project, at }: WasteCase) =>
    `, ${nameOf(project)}${at === null ? '' : `, ${localTime(at, timezone)}`}`
  const more = findings.some(({ cases, evidence }) => cases > evidence.length) ? '--all lists every case. ' : ''
  return [
    ...wrap(
      `An estimated ${bold(usd(estimatedUsd))} of ${cost(report)} (${percent(shareOfCost)}) went on these:`,
      width,
    ),
    ...findings.flatMap((finding, index) => [
      '',
      ...wrap(
        `${index + 1}. ${bold(`~${usd(finding.estimatedUsd)}`)} ${plain(finding.title)} (${count(finding.cases, 'case')})`,
        width,
        INDENT,
      ),
      ...finding.evidence
        .flatMap((evidence) =>
          wrap(`${' '.repeat(INDENT)}${plain(evidenceText(finding, evidence) + placeOf(evidence))}`, width, INDENT + 2),
        )
        .map(dim),
      ...paragraph(`→ ${finding.remedy}`, width, INDENT).map(accent),
    ]),
    '',
    ...paragraph(`${more}\`interkit whatif\` tries the larger levers: cache, compaction and model.`, width).map(dim),
  ]
}
