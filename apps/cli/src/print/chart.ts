import { accent, dim } from './terminal.ts'
import { pad } from './text.ts'

const EIGHTHS = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']

export interface Chart {
  /** Top row first, all equally wide. */
  rows: string[]
  /** How many values each bar stands for. */
  valuesPerBar: number
  barWidth: number
}

/** Upright bars. Where there are more values than room, a bar shows the highest of its neighbours. */
export function barChart(
  values: readonly number[],
  { width, height, peak = Math.max(...values) }: { width: number; height: number; peak?: number },
): Chart {
  const valuesPerBar = Math.ceil(values.length / width)
  const bars = Array.from({ length: Math.ceil(values.length / valuesPerBar) }, (_, index) =>
    Math.max(...values.slice(index * valuesPerBar, (index + 1) * valuesPerBar)),
  )
  const barWidth = Math.min(4, Math.floor(width / bars.length))
  const eighths = bars.map((value) => (value > 0 ? Math.max(1, Math.round((value / peak) * height * 8)) : 0))
  const rows = Array.from({ length: height }, (_, row) =>
    eighths
      .map((level) => EIGHTHS[Math.min(8, Math.max(0, level - (height - 1 - row) * 8))] ?? ' ')
      .map((cell) => (barWidth === 1 ? cell : `${cell.repeat(barWidth - 1)} `))
      .join(''),
  )
  return { rows, valuesPerBar, barWidth }
}

/** A chart beside an axis that is labelled with its peak. `indent` lines a caption up with the bars. */
export function chartWithAxis(
  values: readonly number[],
  peakLabel: string,
  { width, height }: { width: number; height: number },
): Chart & { lines: string[]; indent: string } {
  const axis = `${peakLabel} ┤`
  const chart = barChart(values, { width: Math.max(4, width - axis.length), height })
  const lines = chart.rows.map(
    (row, index) => dim(index === 0 ? axis : pad('│', axis.length, 'right')) + accent(row.trimEnd()),
  )
  return { ...chart, lines, indent: ' '.repeat(axis.length) }
}
