import { costPerCommit } from '@interkit/adapters-claude'
import { DEMO_LABEL, nothingFound } from '../command/notices.ts'
import { type FeeFlags, feeOf, filterOf, type ReportFlags } from '../command/options.ts'
import { foundNothing, mentionImportedHistory, withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson } from '../print/terminal.ts'
import { reportView } from './views/report.ts'

interface Flags extends ReportFlags, FeeFlags {
  repo?: string
  all?: boolean
}

export async function report(flags: Flags): Promise<void> {
  const feeUsd = feeOf(flags)
  await withSyncedInterkit(flags, async (interkit, synced) => {
    const subscriptionUsd = feeUsd ?? interkit.config.subscriptionUsd
    const result = await interkit.ledger.report({ ...filterOf(flags), subscriptionUsd, all: flags.all })
    const perCommit =
      flags.repo === undefined
        ? undefined
        : await costPerCommit(interkit.ledger, flags.repo, result.period, filterOf(flags))
    await mentionImportedHistory(interkit)
    if (flags.json) return printJson({ ...result, perCommit }, flags)
    if (!(await foundNothing(interkit, synced))) {
      return print([...(flags.demo ? [DEMO_LABEL] : []), ...reportView(result, perCommit)])
    }
    print([...nothingFound(interkit.locations), ''])
    await report({ ...flags, demo: true })
  })
}
