import type { Interkit } from '@interkit/adapters-claude'
import { planFeeUsd } from '@interkit/stat-core'
import { filterOf, type ReportFlags } from '../options.ts'
import { print, printJson } from '../print/terminal.ts'
import { DEMO_LABEL, nothingFound } from '../views/notices.ts'
import { reportView } from '../views/report.ts'
import { withSyncedInterkit } from '../with-ledger.ts'

interface Flags extends ReportFlags {
  plan?: string
  subscription?: number
}

export async function report(flags: Flags): Promise<void> {
  const feeUsd = flags.plan === undefined ? flags.subscription : planFeeUsd(flags.plan)
  await withSyncedInterkit(flags.demo, async (interkit, { filesFound }) => {
    const subscriptionUsd = feeUsd ?? interkit.config.subscriptionUsd
    const result = await interkit.ledger.report({ ...filterOf(flags), subscriptionUsd })
    if (flags.json) return printJson(result, flags)
    if (flags.demo || filesFound > 0 || !(await isEmpty(interkit))) {
      return print([...(flags.demo ? [DEMO_LABEL] : []), ...reportView(result)])
    }
    print([...nothingFound(interkit.locations), ''])
    await report({ ...flags, demo: true })
  })
}

async function isEmpty({ ledger }: Interkit): Promise<boolean> {
  return (await ledger.usage({ by: 'lane' })).rows.length === 0
}
