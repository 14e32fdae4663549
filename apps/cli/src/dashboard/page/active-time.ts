export type Span = [from: number, to: number]

/** An axis on which pauses shrink to one width, so that minutes of work show in a session of days. */
export interface ActiveTime {
  length: number
  place(time: number): number
  /** The time at a place. In a pause, the time at which it ends. */
  time(place: number): number
  pauses: { from: number; to: number; durationMs: number }[]
}

const PAUSE_SHARE = 0.015
const ALL_PAUSES_SHARE = 0.25
const SHORTEST_AXIS_MS = 1000

export function activeTime(stretches: readonly Span[]): ActiveTime {
  const activeMs = Math.max(
    SHORTEST_AXIS_MS,
    stretches.reduce((sum, [from, to]) => sum + to - from, 0),
  )
  const pause = activeMs * Math.min(PAUSE_SHARE, ALL_PAUSES_SHARE / stretches.length)
  let next = 0
  const placed = stretches.map(([from, to]) => {
    const start = next
    next += to - from + pause
    return { from, to, start, end: start + to - from }
  })
  return {
    length: Math.max(SHORTEST_AXIS_MS, next - pause),
    place(time) {
      const stretch = placed.findLast(({ from }) => from <= time)
      return stretch === undefined ? 0 : stretch.start + Math.min(time, stretch.to) - stretch.from
    },
    time(place) {
      const stretch = placed.find(({ end }) => end >= place) ?? placed.at(-1)
      return stretch === undefined ? 0 : stretch.from + Math.max(0, place - stretch.start)
    },
    pauses: placed.flatMap(({ from, start }, index) => {
      const before = placed[index - 1]
      return before === undefined ? [] : { from: before.end, to: start, durationMs: from - before.to }
    }),
  }
}

/** For spans in order of their start, the first lane in which each overlaps no other. */
export function lanesOf(spans: readonly Span[]): number[] {
  const busyUntil: number[] = []
  return spans.map(([from, to]) => {
    const free = busyUntil.findIndex((until) => until < from || (until === from && to > from))
    const lane = free < 0 ? busyUntil.length : free
    // An instant holds its lane for a moment, or the next span would hide it.
    busyUntil[lane] = Math.max(to, from + 1)
    return lane
  })
}
