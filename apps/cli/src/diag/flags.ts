import { InvalidArgumentError } from 'commander'
import type { JsonFlag } from '../command/options.ts'

/** The flags that every `diag` command takes. */
export interface AppFlags extends JsonFlag {
  url?: string
  page?: string
  timeout?: number
}

/** The flags that name what to do to the app, or an earlier state to compare it with. */
export interface ActionFlags {
  control?: string
  input?: string
  steps?: number
  before?: string
}

const UNITS = { ms: 1, s: 1000, m: 60_000 }

export function parseWhole(text: string): number {
  if (!/^\d{1,15}$/.test(text.trim())) throw new InvalidArgumentError('Give a whole number, such as 20.')
  return Number(text)
}

/** A parser for times such as `500ms`, `2m` or `5` (seconds), which gives milliseconds. */
export function timeUpTo(maxSeconds: number): (text: string) => number {
  return (text) => {
    const [, amount, unit = 's'] = /^(\d*\.?\d+) ?(ms|s|m)?$/.exec(text.trim().toLowerCase()) ?? []
    const milliseconds = Math.round(Number(amount) * UNITS[unit as keyof typeof UNITS])
    if (milliseconds >= 1 && milliseconds <= maxSeconds * 1000) return milliseconds
    throw new InvalidArgumentError(`Give a time of up to ${maxSeconds}s, such as 500ms or 5s.`)
  }
}

/** Splits at commas, and adds to what an earlier use of the flag gave. */
export function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').flatMap((item) => item.trim() || [])]
}
