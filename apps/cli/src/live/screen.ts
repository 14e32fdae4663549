const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l'
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l'
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
/** q, Ctrl-C and Ctrl-D. */
const QUIT_KEYS = ['q', '\x03', '\x04']

type Draw = (width: number, height: number) => string[]

/** The terminal's other screen, with no cursor and no wrapping. `signal` aborts when the user leaves. */
export function openScreen(): { signal: AbortSignal; show(draw: Draw): void; close(): void } {
  const { stdin, stdout } = process
  const leaving = new AbortController()
  const leave = () => leaving.abort()
  const onKeys = (keys: Buffer) => QUIT_KEYS.some((key) => keys.includes(key)) && leave()
  let draw: Draw = () => []
  function paint(): void {
    const [width, height] = [stdout.columns || 80, stdout.rows || 24]
    const lines = draw(width, height).slice(0, height)
    stdout.write(
      `\x1b[H${lines.map((line) => `\x1b[K${line}`).join('\r\n')}${lines.length < height ? '\r\n\x1b[J' : ''}`,
    )
  }

  stdout.on('resize', paint).write(ENTER)
  for (const signal of SIGNALS) process.on(signal, leave)
  if (stdin.isTTY) stdin.setRawMode(true).on('data', onKeys)
  return {
    signal: leaving.signal,
    show(next) {
      draw = next
      paint()
    },
    close() {
      if (stdin.isTTY) stdin.off('data', onKeys).setRawMode(false).pause()
      for (const signal of SIGNALS) process.off(signal, leave)
      stdout.off('resize', paint).write(LEAVE)
    },
  }
}
