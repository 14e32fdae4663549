import type { Evidence, Finding } from '@interkit/stat-core/ledger'
import { compact, count, usd } from '../print/format.ts'

export function evidenceText(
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
