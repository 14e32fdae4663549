import { localTime, shortId, shortModel } from '../../print/format.ts'
import type { Choosable } from './choice.ts'
import type { View } from './view.ts'

/** As `2026-06-01 14:00`. The reader's browser may not know the writer's zone, and then it is marked as UTC. */
export function clockTime(time: number, timezone: string): string {
  const iso = new Date(time).toISOString()
  try {
    return localTime(iso, timezone)
  } catch {
    return `${localTime(iso, 'UTC')} UTC`
  }
}

/** A label has one short name all over the page. */
export function nameOf({ projectName }: View, kind: Choosable, label: string): string {
  if (kind === 'project') return projectName(label)
  return kind === 'model' ? shortModel(label) : kind === 'session' ? shortId(label) : label
}
