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

/** Names each of some paths by as few of its last folders as tell it from the others. */
export function shortNames(paths: readonly string[]): (path: string) => string {
  const endOf = (path: string, folders: number) => path.split(/[\\/]/).filter(Boolean).slice(-folders).join('/')
  return (path) => {
    for (let folders = 1; endOf(path, folders) !== endOf(path, folders + 1); folders++) {
      const end = endOf(path, folders)
      if (paths.every((other) => other === path || endOf(other, folders) !== end)) return end
    }
    return path
  }
}
