import type { BudgetReport } from '@interkit/adapters-claude'
import type { Budget } from '@interkit/stat-core'
import { cost, integer, percent, usd } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { type Column, table } from '../print/table.ts'
import { terminalWidth } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'

const COLUMNS: Column<Budget>[] = [
  { title: 'Budget', cell: ({ scope }) => scope, isText: true, isWhole: true },
  { title: 'For', cell: ({ scope, key }) => (scope === 'session' ? key.slice(0, 8) : key), isText: true },
  {
    title: 'Used',
    cell: ({ unit, used, unpricedRequests }) =>
      unit === 'usd' ? cost({ costUsd: used, unpricedRequests }) : integer(used),
  },
  { title: 'Limit', cell: ({ unit, limit }) => (unit === 'usd' ? usd(limit) : `${integer(limit)} tokens`) },
  { title: 'Share', cell: ({ share }) => percent(share) },
  { title: '', cell: ({ isOver }) => (isOver ? 'over' : ''), isText: true, isWhole: true },
]

export function budgetView({ budgets, unchecked }: BudgetReport, configPath: string): string[] {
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
