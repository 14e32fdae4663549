import type { Grouping } from '@interkit/stat-core'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { mentionImportedHistory, mentionNothingFound, withSyncedInterkit } from '../command/with-interkit.ts'
import { printJson } from '../print/terminal.ts'

interface Flags extends ReportFlags {
  by: Grouping
  csv?: boolean
}

export function usage(flags: Flags): Promise<void> {
  return withSyncedInterkit(flags, async (interkit, synced) => {
    const result = await interkit.ledger.usage({ ...filterOf(flags), by: flags.by })
    await mentionNothingFound(interkit, synced)
    await mentionImportedHistory(interkit)
    if (flags.json) return printJson(result, flags)
    const { printUsageCsv, printUsageTable } = await import('./views/usage.ts')
    return flags.csv ? printUsageCsv(result, flags) : printUsageTable(result, flags)
  })
}
