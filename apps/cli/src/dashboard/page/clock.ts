import { localTime } from '../../print/format.ts'

/** As `2026-06-01 14:00`. The reader's browser may not know the writer's zone, and then it is marked as UTC. */
export function clockTime(time: number, timezone: string): string {
  const iso = new Date(time).toISOString()
  try {
    return localTime(iso, timezone)
  } catch {
    return `${localTime(iso, 'UTC')} UTC`
  }
}
