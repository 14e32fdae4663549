import type { Grouping } from '@interkit/stat-core'
import { nothingFound } from '../command/notices.ts'
import { filterOf, type ReportFlags } from '../command/options.ts'
import { foundNothing, mentionImportedHistory, withSyncedInterkit } from '../command/with-interkit.ts'
import { printJson, warn } from '../print/terminal.ts'

interface Flags extends ReportFlags {
  by: Grouping
  csv?: boolean
}

export function usage(flags: Flags): Promise<void> {
  return withSyncedInterkit(flags, async (interkit, synced) => {
    const { ledger, locations } = interkit
    const result = await ledger.usage({ ...filterOf(flags), by: flags.by })
    if (await foundNothing(interkit, synced)) warn(...nothingFound(locations))
    await mentionImportedHistory(interkit)
    if (flags.json) return printJson(result, flags)
    const { printUsageCsv, printUsageTable } = await import('./views/usage.ts')
    return flags.csv ? printUsageCsv(result, flags) : printUsageTable(result, flags)
  })
}
