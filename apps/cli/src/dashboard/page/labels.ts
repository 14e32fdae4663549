import { localTime, shortNames } from '../../print/format.ts'
import type { PageData } from './data.ts'

/** As `2026-06-01 14:00`. The reader's browser may not know the writer's zone, and then it is marked as UTC. */
export function clockTime(time: number, timezone: string): string {
  const iso = new Date(time).toISOString()
  try {
    return localTime(iso, timezone)
  } catch {
    return `${localTime(iso, 'UTC')} UTC`
  }
}

/** A project has one name all over the page. */
export function projectNamer({ projects, sessions }: PageData): (project: string | null) => string {
  return shortNames([...projects.map(({ key }) => key), ...sessions.map(({ project }) => project)])
}
