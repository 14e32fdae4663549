import type { WasteReport } from '@interkit/stat-core/ledger'
import { cost, count, percent, usd } from '../../print/format.ts'
import { plain } from '../../print/safe-text.ts'
import { accent, bold, dim } from '../../print/terminal.ts'
import { paragraph, wrap } from '../../print/text.ts'
import { evidenceText, noWasteText } from '../../wording/waste.ts'

const INDENT = 3

export function wasteView(report: WasteReport, width: number): string[] {
  const { findings, estimatedUsd, shareOfCost } = report
  if (findings.length === 0) return paragraph(noWasteText(report), width)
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
          wrap(`${' '.repeat(INDENT)}${plain(evidenceText(finding, evidence))}`, width, INDENT + 2),
        )
        .map(dim),
      ...paragraph(`→ ${finding.remedy}`, width, INDENT).map(accent),
    ]),
  ]
}
