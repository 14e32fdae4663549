const EIGHTHS = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█']

export interface Chart {
  /** Top row first, all equally wide. */
  rows: string[]
  /** How many values each bar stands for. */
  valuesPerBar: number
  barWidth: number
}

/** Upright bars. Where there are more values than room, a bar shows the highest of its neighbours. */
export function barChart(values: readonly number[], { width, height }: { width: number; height: number }): Chart {
  const valuesPerBar = Math.ceil(values.length / width)
  const bars = Array.from({ length: Math.ceil(values.length / valuesPerBar) }, (_, index) =>
    Math.max(...values.slice(index * valuesPerBar, (index + 1) * valuesPerBar)),
  )
  const barWidth = Math.min(4, Math.floor(width / bars.length))
  const peak = Math.max(...bars)
  const eighths = bars.map((value) => (value > 0 ? Math.max(1, Math.round((value / peak) * height * 8)) : 0))
  const rows = Array.from({ length: height }, (_, row) =>
    eighths
      .map((level) => EIGHTHS[Math.min(8, Math.max(0, level - (height - 1 - row) * 8))] ?? ' ')
      .map((cell) => (barWidth === 1 ? cell : `${cell.repeat(barWidth - 1)} `))
      .join(''),
  )
  return { rows, valuesPerBar, barWidth }
}
