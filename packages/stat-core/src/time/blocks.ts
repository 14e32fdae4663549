import { HOUR } from './calendar.ts'

export const BLOCK = 5 * HOUR

/** A block opens on the hour before the first request that no earlier block covers. Times must ascend. */
export function blockStarts(times: Iterable<number>): number[] {
  const starts: number[] = []
  let end = Number.NEGATIVE_INFINITY
  for (const time of times) {
    if (time < end) continue
    const start = time - (time % HOUR)
    starts.push(start)
    end = start + BLOCK
  }
  return starts
}
