import type { Grouping } from '@interkit/stat-core'
import { filterOf, type ReportFlags } from '../options.ts'
import { printJson, warn } from '../print/terminal.ts'
import { nothingFound } from '../views/notices.ts'
import { mentionImportedHistory, withSyncedInterkit } from '../with-ledger.ts'

interface Flags extends ReportFlags {
  by: Grouping
  csv?: boolean
}

export function usage(flags: Flags): Promise<void> {
  return withSyncedInterkit(flags.demo, async (interkit, { filesFound }) => {
    const { ledger, locations } = interkit
    const result = await ledger.usage({ ...filterOf(flags), by: flags.by })
    if (!flags.demo && filesFound === 0 && result.rows.length === 0) warn(...nothingFound(locations))
    await mentionImportedHistory(interkit)
    if (flags.json) return printJson(result, flags)
    const { printUsageCsv, printUsageTable } = await import('../views/usage.ts')
    return flags.csv ? printUsageCsv(result, flags) : printUsageTable(result, flags)
  })
}
