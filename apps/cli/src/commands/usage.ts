import type { Grouping } from '@interkit/stat-core'
import { filterOf, type ReportFlags } from '../options.ts'
import { printJson, warn } from '../print/terminal.ts'
import { nothingFound } from '../views/notices.ts'
import { foundNothing, mentionImportedHistory, withSyncedInterkit } from '../with-ledger.ts'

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
    const { printUsageCsv, printUsageTable } = await import('../views/usage.ts')
    return flags.csv ? printUsageCsv(result, flags) : printUsageTable(result, flags)
  })
}
