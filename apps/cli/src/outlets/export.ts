import type { OtlpExport } from '@interkit/adapters-claude/otlp'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit, withSyncedInterkit } from '../command/with-interkit.ts'
import { count } from '../print/format.ts'
import { showProgress, warn } from '../print/terminal.ts'
import { loadBundle } from './bundles.ts'

export function exportSpans({ json, ...options }: JsonFlag & { since?: string; dryRun?: boolean }): Promise<void> {
  return withSyncedInterkit({ stores: true, skipsMetrics: true }, async (interkit) => {
    const progress = showProgress()
    const onProgress = ({ requests }: OtlpExport) => progress.update(`Exporting: ${count(requests, 'request')}`)
    const { exportOtlp, onRejection } = loadBundle('otlp')
    onRejection((spans, reason) => {
      progress.clear()
      warn(`interkit: The collector threw away ${count(spans, 'span')} (${reason}). They will not be sent again.`)
    })
    const result = await exportOtlp(interkit, { ...options, onProgress }).finally(progress.clear)
    printResult(result, exportView, { json })
  })
}

export function exportUnattended(): Promise<OtlpExport> {
  return withInterkit({}, (interkit) => loadBundle('otlp').exportOtlp(interkit, { unattended: true }))
}

function exportView({ endpoint, dryRun, requests, spans, waiting }: OtlpExport): string[] {
  return [
    spans === 0
      ? `Nothing new for ${endpoint}.`
      : `${dryRun ? 'Would send' : 'Sent'} ${count(requests, 'request')} to ${endpoint}, in ${count(spans, 'span')}.`,
    ...(waiting === 0 ? [] : [`${count(waiting, 'request')} may still be streaming, and will go with a later export.`]),
  ]
}
