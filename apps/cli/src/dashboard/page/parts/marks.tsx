import type { ComponentChildren } from 'preact'

const SIGNS = { good: '✓', caution: '!', bad: '✕', neutral: '–' }
const PALETTE_SIZE = 8

export type Tone = keyof typeof SIGNS

/** A status in words, with a sign and a colour besides. */
export function Badge({ tone, children }: { tone: Tone; children: string }) {
  return (
    <span class={`badge ${tone}`}>
      <span aria-hidden="true">{SIGNS[tone]}</span>
      {children}
    </span>
  )
}

/** A bar beside a figure that says the same. */
export function Meter({ share, tone }: { share: number; tone?: Tone }) {
  return (
    <span class={`meter ${tone ?? ''}`} aria-hidden="true">
      <span style={{ width: `${Math.min(1, share || 0) * 100}%` }} />
    </span>
  )
}

export function Figure({ name, value, children }: { name: string; value: string; children?: ComponentChildren }) {
  return (
    <div class="figure">
      <dt>{name}</dt>
      <dd class="value">{value}</dd>
      {children && <dd>{children}</dd>}
    </div>
  )
}

/** The colour of the nth series. Those past the palette share grey. */
export function seriesColour(index: number): string {
  return index >= 0 && index < PALETTE_SIZE ? `var(--series-${index + 1})` : 'var(--series-rest)'
}

/** Past the palette, hues a golden angle apart. */
export function distinctColour(index: number): string {
  return index < PALETTE_SIZE
    ? seriesColour(index)
    : `oklch(${index % 2 === 0 ? 58 : 76}% 0.13 ${(index * 137.5) % 360})`
}

function Swatch({ colour }: { colour: string }) {
  return <span class="swatch" style={{ background: colour }} />
}

export function Legend({ entries }: { entries: [name: string, colour: string][] }) {
  return (
    <ul class="legend">
      {entries.map(([name, colour]) => (
        <li key={name}>
          <Swatch colour={colour} />
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  )
}
