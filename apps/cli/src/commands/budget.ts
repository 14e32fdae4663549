import { readBudgets } from '@interkit/adapters-claude'
import { CHECK_FAILED } from '../exit-codes.ts'
import type { JsonFlag } from '../options.ts'
import { print, printJson } from '../print/terminal.ts'
import { budgetView } from '../views/budget.ts'
import { withSyncedInterkit } from '../with-ledger.ts'

export function budget({
  json,
  check,
  ...options
}: JsonFlag & { check?: boolean; session?: string; bead?: string }): Promise<void> {
  return withSyncedInterkit(false, async (interkit) => {
    const result = await readBudgets(interkit, options)
    if (check && !result.passed) process.exitCode = CHECK_FAILED
    if (json) printJson(result)
    else print(budgetView(result, interkit.locations.config))
  })
}
