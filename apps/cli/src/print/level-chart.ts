import { summarize } from '@interkit/stat-core/statistics'
import { barChart } from './chart.ts'
import { accent, dim } from './terminal.ts'
import { pad } from './text.ts'

interface Options {
  /** A level to rule across the chart. */
  line: number | null
  label(value: number): string
  width: number
  height: number
}

/** Bars for values of either sign, on an axis that takes in 0 and the line. Short of room, neighbours are averaged. */
export function levelChart(values: readonly number[], { line, label, width, height }: Options) {
  // Below 0, the axis starts a little under the lowest value, which would otherwise have no bar.
  const floor = Math.min(0, line ?? 0, ...values) * 1.1
  const top = Math.max(0, line ?? 0, ...values)
  const lineRow =
    line === null || top === floor ? -1 : Math.min(height - 1, Math.floor(((top - line) / (top - floor)) * height))
  const labels = Array.from({ length: height }, (_, row) =>
    row === 0 ? label(top) : row === height - 1 ? label(floor) : row === lineRow && line !== null ? label(line) : '',
  )
  const labelWidth = Math.max(...labels.map(({ length }) => length))
  const room = Math.max(4, width - labelWidth - 2)

  const valuesPerBar = Math.ceil(values.length / room)
  const bars = Array.from(
    { length: Math.ceil(values.length / valuesPerBar) },
    (_, index) => (summarize(values.slice(index * valuesPerBar, (index + 1) * valuesPerBar)).mean ?? 0) - floor,
  )
  const lines = barChart(bars, { width: room, height, peak: top - floor }).rows.map((row, index) => {
    const axis = dim(`${pad(labels[index] ?? '', labelWidth, 'right')} ${labels[index] ? '┤' : '│'}`)
    return axis + accent(index === lineRow ? row.replaceAll(' ', '┈') : row.trimEnd())
  })
  return { lines, indent: ' '.repeat(labelWidth + 2), valuesPerBar }
}
