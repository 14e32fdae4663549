import type { CostReport } from '@interkit/stat-core/ledger'
import { chartWithAxis } from '../../print/chart.ts'
import { usd } from '../../print/format.ts'
import { dim } from '../../print/style.ts'
import { pad } from '../../print/text.ts'

const HEIGHT = 3

/** Cost per day as bars, with the dearest day's cost as the scale. */
export function trendView(days: CostReport['days'], width: number): string[] {
  const costs = days.map((day) => day.costUsd)
  const peak = costs.reduce((highest, value) => Math.max(highest, value), 0)
  if (days.length < 2 || peak === 0) return []

  const { rows, lines, indent, valuesPerBar } = chartWithAxis(costs, usd(peak), { width, height: HEIGHT })
  const chartWidth = rows[0]?.length ?? 0
  const [first = '', last = ''] = [days[0]?.key.slice(5), days.at(-1)?.key.slice(5)]
  const unit = valuesPerBar === 1 ? 'cost per day' : `dearest day in ${valuesPerBar}`
  const room = chartWidth - first.length - last.length - 1
  const middle = room >= unit.length + 4 ? pad(unit, Math.floor((room + unit.length) / 2), 'right') : ''
  return [...lines, dim(`${indent}${first}${pad(middle, Math.max(1, room))}${last}`)]
}
