import type { Grouping } from '@interkit/stat-core'
import type { Ledger, SessionLabel, UsageReport } from '@interkit/stat-core/ledger'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { mentionImportedHistory, mentionNothingFound, withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson, warn } from '../print/terminal.ts'
import { mixNotice } from '../wording/report.ts'

interface Flags extends ReportFlags {
  by?: Grouping | Grouping[]
  csv?: boolean
  active?: boolean
}

const END_OF_TIME = '9999-01-01'

export function usage(flags: Flags): Promise<void> {
  return withSyncedInterkit({ ...flags, skipsMetrics: true }, async (interkit, synced) => {
    const options = { ...filterOf(flags), by: flags.by }
    const all = await interkit.ledger.usage(options)
    if (flags.active && !all.openBlock && !flags.json && !flags.csv) return print(['No block is open.'])
    const result = flags.active
      ? await interkit.ledger.usage({ ...options, since: all.openBlock?.start ?? END_OF_TIME })
      : all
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
