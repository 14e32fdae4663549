import type { Grouping } from '@interkit/stat-core'
import type { Ledger, SessionLabel, UsageReport } from '@interkit/stat-core/ledger'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { mentionImportedHistory, mentionNothingFound, withSyncedInterkit } from '../command/with-interkit.ts'
import { printJson, warn } from '../print/terminal.ts'
import { mixNotice } from '../wording/report.ts'

interface Flags extends ReportFlags {
  by?: Grouping | Grouping[]
  csv?: boolean
}

export function usage(flags: Flags): Promise<void> {
  return withSyncedInterkit({ ...flags, skipsMetrics: true }, async (interkit, synced) => {
    const result = await interkit.ledger.usage({ ...filterOf(flags), by: flags.by })
    await mentionNothingFound(interkit, synced)
    await mentionImportedHistory(interkit)
    if (flags.json) return printJson(result, flags)
    const { printUsageCsv, printUsageTable } = await import('./views/usage.ts')
    if (flags.csv) printUsageCsv(result, flags)
    else printUsageTable(result, flags, await sessionsIn(result, interkit.ledger))
    if (!result.groupings.includes('source')) for (const notice of mixNotice(result)) warn(notice)
  })
}

async function sessionsIn({ groupings, rows }: UsageReport, ledger: Ledger): Promise<SessionLabel[]> {
  const place = groupings.indexOf('session')
  return place < 0 ? [] : ledger.sessionLabels(rows.flatMap(({ keys }) => keys[place] ?? []))
}
