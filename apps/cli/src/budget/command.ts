import type { BudgetReport } from '@interkit/adapters-claude'
import type { Budget } from '@interkit/stat-core'
import { CHECK_FAILED } from '../command/exit-codes.ts'
import { nothingToCheck } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { mentionWarnings, withSyncedInterkit } from '../command/with-interkit.ts'
import { cost, integer, percent, shortId, usd } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { type Column, table } from '../print/table.ts'
import { print, printJson, terminalWidth, warn } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { budgetName } from '../wording/budgets.ts'
import { priceCaveats } from '../wording/gaps.ts'
import { leftOutNotice } from '../wording/report.ts'

const COLUMNS: Column<Budget>[] = [
  { title: 'Budget', cell: budgetName, isText: true },
  { title: 'For', cell: ({ scope, key }) => (scope === 'session' ? shortId(key) : key), isText: true },
  {
    title: 'Used',
    cell: ({ unit, used, unpricedRequests }) =>
      unit === 'usd' ? cost({ costUsd: used, unpricedRequests }) : integer(used),
  },
  { title: 'Limit', cell: ({ unit, limit }) => (unit === 'usd' ? usd(limit) : `${integer(limit)} tokens`) },
  { title: 'Share', cell: ({ share }) => percent(share) },
  { title: '', cell: ({ isOver }) => (isOver ? 'over' : ''), isText: true, isWhole: true },
]

export function budget({
  json,
  check,
  ...options
}: JsonFlag & { check?: boolean; session?: string; bead?: string }): Promise<void> {
  return withSyncedInterkit({ skipsMetrics: true }, async (interkit) => {
    const result = await interkit.budgets(options)
    const { budgets, unchecked, problem } = result
    if (check && problem !== null && !budgets.some(({ isOver }) => isOver)) throw nothingToCheck(problem)
    if (check && !result.passed) process.exitCode = CHECK_FAILED
    if (json) printJson(result)
    else print(budgetView(result, interkit.locations.config))
    if (json && check && budgets.length + unchecked.length === 0) warn('No budget is set, so this check cannot fail.')
    for (const { kind, name } of result.unmatched)
      warn(`No request has ever had the ${kind} "${name}", which has a budget. If it is misspelt, correct config.json.`)
    await mentionWarnings(interkit)
    if (result.sourcesLeftOut.length > 0) warn(leftOutNotice(result.sourcesLeftOut, 'budgets'))
    const inDollars = budgets.filter(({ unit }) => unit === 'usd')
    if (inDollars.length === 0) return
    const gaps = await interkit.ledger.priceGaps({ source: interkit.config.sources.budgets })
    const unpricedModels = inDollars.some(({ unpricedRequests }) => unpricedRequests > 0) ? gaps.unpricedModels : []
    for (const caveat of priceCaveats({ ...gaps, unpricedModels })) warn(caveat)
  })
}

function budgetView({ budgets, unchecked }: BudgetReport, configPath: string): string[] {
  const width = terminalWidth()
  if (budgets.length + unchecked.length === 0) {
    return paragraph(
      plain(`No budget is set. Add one to ${configPath}, such as {"budgets":{"day":{"usd":50}}}.`),
      width,
    )
  }
  return [
    ...(budgets.length === 0 ? [] : table(COLUMNS, budgets, { width })),
    ...unchecked.flatMap((scope) =>
      paragraph(`The ${scope} budget is not checked, as no ${scope} is known. Give --${scope}.`, width),
    ),
  ]
}
