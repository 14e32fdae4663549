const CLEAR_LINE = '\r\x1b[K'

/** One line on a terminal's stderr that rewrites itself. Pipes get none. */
export function showProgress(): { update(line: string): void; clear(): void } {
  let isShown = false
  return {
    update(line) {
      if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
      process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1))
      isShown = true
    },
    clear() {
      if (isShown) process.stderr.write(CLEAR_LINE)
    },
  }
}
