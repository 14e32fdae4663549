import type { Finding, WasteCase, WasteReport } from '@interkit/stat-core/ledger'
import { compact, cost, count, shortId, usd } from '../print/format.ts'

/** What stands in place of an empty list of findings. */
export function noWasteText(report: WasteReport): string {
  return report.costUsd > 0
    ? `No waste worth a mention was found in ${cost(report)}.`
    : 'No priced request matches. This ranks avoidable cost, such as rebuilt caches and large results.'
}

export function caseText({ kind }: Finding, { description, filePath, program, tokens, requests }: WasteCase): string {
  const size = `${compact(tokens ?? 0)} tokens`
  const file =
    filePath === null ? (program === null ? '' : `${program}, `) : `${filePath.split(/[\\/]/).slice(-2).join('/')}, `
  return {
    'large-result': `${file}${size} × ${count(requests, 'request')}`,
    'repeated-read': `${file}${size} × ${count(requests, 'request')}`,
    'cache-expired': `${size} written again`,
    'cache-broken': `${size} written again`,
    'model-switch': `${size} written again`,
    'retry-loop': `${file}${count(requests, 'repeat')}`,
    'dear-subagent': `${description === null ? '' : `"${description}", `}${size} to start, ${count(requests, 'request')}`,
  }[kind]
}

export function evidenceText(finding: Finding, one: WasteCase): string {
  const { sessionId, agent, estimatedUsd } = one
  const whose = agent === 'main' || finding.kind === 'dear-subagent' ? '' : ` (${agent})`
  return `${usd(estimatedUsd)} ${caseText(finding, one)}, in ${shortId(sessionId)}${whose}`
}
