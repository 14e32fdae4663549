import { UNDATED } from '../transcript/facts.ts'

/** Whether a time came from a timestamp. A file may have none. */
export function isDated(time: number): boolean {
  return time > UNDATED
}

/** In ISO 8601, or `null` for what has no date. */
export function isoOrNull(time: number): string | null {
  return isDated(time) ? new Date(time).toISOString() : null
}
