import type { Evidence, Finding, WasteReport } from '@interkit/stat-core/ledger'
import { compact, cost, count, percent, usd } from '../print/format.ts'
import { accent, bold, dim, plain } from '../print/terminal.ts'
import { paragraph, wrap } from '../print/text.ts'

const INDENT = 3

export function wasteView(report: WasteReport, width: number): string[] {
  const { findings, estimatedUsd, costUsd } = report
  if (findings.length === 0) return paragraph(`No waste worth a mention was found in ${cost(report)}.`, width)
  return [
    ...wrap(
      `An estimated ${bold(usd(estimatedUsd))} of ${cost(report)} (${percent(estimatedUsd / costUsd)}) went on these:`,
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

function evidenceText(
  { kind }: Finding,
  { sessionId, agent, description, filePath, tokens, requests, estimatedUsd }: Evidence,
): string {
  const size = `${compact(tokens ?? 0)} tokens`
  const file = filePath === null ? '' : `${filePath.split(/[\\/]/).slice(-2).join('/')}, `
  const what = {
    'large-result': `${file}${size} × ${count(requests, 'request')}`,
    'repeated-read': `${file}${size} × ${count(requests, 'request')}`,
    'cache-expired': `${size} written again`,
    'model-switch': `${size} written again`,
    'retry-loop': `${file}${count(requests, 'repeat')}`,
    'dear-subagent': `${description === null ? '' : `"${description}", `}${size} to start, ${count(requests, 'request')}`,
  }[kind]
  return `${usd(estimatedUsd)} ${what}, in ${sessionId.slice(0, 8)}${agent === 'main' || kind === 'dear-subagent' ? '' : ` (${agent})`}`
}
