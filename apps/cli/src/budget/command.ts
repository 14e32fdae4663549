import { CHECK_FAILED } from '../command/exit-codes.ts'
import type { JsonFlag } from '../command/options.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { print, printJson, warn } from '../print/terminal.ts'
import { priceCaveats } from '../wording/gaps.ts'
import { budgetView } from './view.ts'

export function budget({
  json,
  check,
  ...options
}: JsonFlag & { check?: boolean; session?: string; bead?: string }): Promise<void> {
  return withSyncedInterkit({}, async (interkit) => {
    const result = await interkit.budgets(options)
    if (check && !result.passed) process.exitCode = CHECK_FAILED
    if (json) return printJson(result)
    print(budgetView(result, interkit.locations.config))
    const inDollars = result.budgets.filter(({ unit }) => unit === 'usd')
    if (inDollars.length === 0) return
    const gaps = await interkit.ledger.priceGaps()
    const unpricedModels = inDollars.some(({ unpricedRequests }) => unpricedRequests > 0) ? gaps.unpricedModels : []
    for (const caveat of priceCaveats({ ...gaps, unpricedModels })) warn(caveat)
  })
}
