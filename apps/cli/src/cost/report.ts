import type { OpenedInterkit } from '@interkit/adapters-claude'
import type { Period } from '@interkit/stat-core/ledger'
import { withFlagNames } from '../command/flag-names.ts'
import { DEMO_LABEL, nothingFound } from '../command/notices.ts'
import { type FeeFlags, feeOf, filterOf, type ReportFlags } from '../command/options.ts'
import { foundNothing, mentionImportedHistory, mentionWarnings, withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson } from '../print/terminal.ts'
import { reportView } from './views/report.ts'

interface Flags extends ReportFlags, FeeFlags {
  repo?: string
  all?: boolean
}

export async function report(flags: Flags): Promise<void> {
  const fee = feeOf(flags)
  await withSyncedInterkit({ ...flags, skipsMetrics: true }, async (interkit, synced) => {
    const result = await interkit.report({ ...filterOf(flags), ...fee, all: flags.all })
    const perCommit = flags.repo === undefined ? undefined : await costPerCommit(interkit, result.period, flags)
    await mentionImportedHistory(interkit)
    const isEmpty = await foundNothing(interkit, synced)
    if (flags.json || !isEmpty) await mentionWarnings(interkit)
    if (flags.json) return printJson({ ...result, perCommit }, flags)
    if (!isEmpty) return print([...(flags.demo ? [DEMO_LABEL] : []), ...reportView(result, perCommit)])
    print([...(await nothingFound()), ''])
    await report({ ...flags, demo: true })
  })
}

async function costPerCommit(interkit: OpenedInterkit, period: Period | null, flags: Flags) {
  const result = await interkit.costPerCommit({ repo: flags.repo, period, project: filterOf(flags).project })
  return 'problem' in result ? { problem: withFlagNames(result.problem, ['project']) } : result
}
