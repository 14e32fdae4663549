export const TIP = { fontSize: 12, lineHeight: 1.3, lineWidth: 26, textPadding: 9, stroke: 'var(--rule-strong)' }

/** As `50K`. */
export function roundTick(value: number): string {
  return value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 4 })
}

/** As `$0.05` or `$20K`. */
export function dollarTick(value: number): string {
  if (value >= 10_000) return `$${roundTick(value)}`
  return `$${Number.isInteger(value) || value < 0.01 ? Number(value.toPrecision(4)) : value.toFixed(2)}`
}

/** Cuts the middle, as a plugin's agent types differ at the end. */
export function ellipsis(label: string, length: number): string {
  const characters = [...label]
  if (characters.length <= length) return label
  const start = Math.floor(length / 3)
  return `${characters.slice(0, start).join('')}…${characters.slice(start + 1 - length).join('')}`
}

/** The top of an axis whose half is a round number too. */
export function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value || 1))
  return ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((step) => step * power >= value) ?? 10) * power
}
