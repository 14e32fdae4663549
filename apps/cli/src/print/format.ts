import type { Usage } from '@interkit/stat-core'
import { counted, intlZone, withCommas } from '@interkit/stat-core/internal'

export const NO_VALUE = '-'

export function integer(value: number): string {
  return withCommas(Math.round(value))
}

export function count(value: number, noun: string): string {
  return counted(Math.round(value), noun)
}

/** As `1.23M`: three figures. */
export function compact(value: number): string {
  return inThousands(value, ['K', 'M', 'B', 'T']) ?? integer(value)
}

export function bytes(value: number): string {
  return inThousands(value, [' kB', ' MB', ' GB', ' TB']) ?? count(value, 'byte')
}

/** Each suffix is a thousand of the one before. `null` below the first. */
function inThousands(value: number, suffixes: string[]): string | null {
  const index = suffixes.findLastIndex((_, index) => value >= 1000 ** (index + 1) * 0.9995)
  return index < 0 ? null : `${(value / 1000 ** (index + 1)).toPrecision(3)}${suffixes[index]}`
}

/** Something is never shown as $0.00. */
export function usd(value: number | null): string {
  if (value === null) return NO_VALUE
  if (value > 0 && value < 0.005) return '<$0.01'
  const cents = Math.round(value * 100)
  return `$${integer(Math.floor(cents / 100))}.${String(cents % 100).padStart(2, '0')}`
}

type Spent = Pick<Usage, 'costUsd' | 'unpricedRequests'>

/** Whether $0 only means that no price is known. */
export function isUnpriced({ costUsd, unpricedRequests }: Spent): boolean {
  return costUsd === 0 && unpricedRequests > 0
}

/** A cost that leaves out unpriced requests says so. */
export function cost(spent: Spent): string {
  if (isUnpriced(spent)) return 'unpriced'
  return usd(spent.costUsd) + (spent.unpricedRequests > 0 ? '+' : '')
}

export function percent(share: number | null): string {
  if (share === null || !Number.isFinite(share)) return NO_VALUE
  if (share > 0 && share < 0.005) return '<1%'
  return share < 1 && share >= 0.995 ? '>99%' : `${Math.round(share * 100)}%`
}

export function duration(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000)
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)]
  if (minutes === 0) return `${seconds}s`
  if (hours === 0) return `${minutes}m ${seconds % 60}s`
  return hours < 48 ? `${hours}h ${minutes % 60}m` : `${Math.floor(hours / 24)}d ${hours % 24}h`
}

/** Making one takes far longer than using it. */
const CLOCKS = new Map<string | undefined, Intl.DateTimeFormat>()

/** As `2026-06-01 14:00`. */
export function localTime(iso: string, timezone?: string): string {
  const clock =
    CLOCKS.get(timezone) ??
    new Intl.DateTimeFormat('sv-SE', { timeZone: intlZone(timezone), dateStyle: 'short', timeStyle: 'short' })
  CLOCKS.set(timezone, clock)
  return clock.format(new Date(iso))
}

export function shortModel(id: string): string {
  return id.replace(/^claude-/, '').replace(/-\d{8}$/, '')
}

/** Names each of some paths by as few of its last folders as tell it from the others. */
export function shortNames(paths: readonly (string | null)[]): (path: string | null) => string {
  const others = [...new Set(paths)].filter((path) => path !== null)
  const endOf = (path: string, folders: number) => path.split(/[\\/]/).filter(Boolean).slice(-folders).join('/')
  return (path) => {
    if (path === null) return '(none)'
    for (let folders = 1; endOf(path, folders) !== endOf(path, folders + 1); folders++) {
      const end = endOf(path, folders)
      if (others.every((other) => other === path || endOf(other, folders) !== end)) return end
    }
    const whole = endOf(path, path.length)
    return whole && others.every((other) => other === path || !`/${endOf(other, other.length)}`.endsWith(`/${whole}`))
      ? whole
      : path
  }
}

/** As `4.1% (3.2–5.3)`: a rate with its interval. */
export function rateWithin(
  rate: number | null,
  { lower, upper }: { lower: number | null; upper: number | null },
): string {
  if (rate === null || lower === null || upper === null) return NO_VALUE
  const figure = (share: number) => (share * 100).toFixed(share < 0.1 ? 1 : 0)
  return `${figure(rate)}% (${figure(lower)}–${figure(upper)})`
}

export function times(ratio: number | null): string {
  return ratio === null ? NO_VALUE : `${ratio.toFixed(ratio < 2 ? 2 : 1)}×`
}

/** The start of a session's id, which `--session` takes. Codex's, pi's and OpenCode's begin with a time, so need more. */
export function shortId(id: string): string {
  return id.slice(0, /^(?:[\da-f]{8}-[\da-f]{4}-7|ses_)/.test(id) ? 13 : 8)
}

/** Gives each session's row the start of its id and its project as its key. */
export function labelSessions<TRow extends { key: string | null; project: string | null }>(
  rows: readonly TRow[],
  nameOf = shortNames(rows.map(({ project }) => project)),
): (TRow & { key: string })[] {
  return rows.map((row) => ({ ...row, key: `${shortId(row.key ?? '')} ${nameOf(row.project)}` }))
}
