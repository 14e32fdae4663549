function usesColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb'
}

function style(open: number, close: number): (text: string) => string {
  return (text) => (usesColour() && text !== '' ? `\x1b[${open}m${text}\x1b[${close}m` : text)
}

export const bold = style(1, 22)
export const dim = style(2, 22)
export const accent = style(36, 39)
export const good = style(32, 39)
export const caution = style(33, 39)
export const bad = style(31, 39)
