import type { Run } from '../../model/session.ts'
import type { ToolKind } from '../../model/tools.ts'
import { HOUR, MINUTE } from '../../time/calendar.ts'
import { isDated } from '../../time/timestamps.ts'

export interface Timing {
  workingMs: number
  /** Its share of the wall time: each moment is split between the subagents at work in it. */
  wallMs: number
  peakConcurrency: number
}

/** A longer silence with no tool running is a finished agent waiting to be continued. */
const LONGEST_THOUGHT = 10 * MINUTE

const LONGEST_COMMAND = 2 * HOUR

/** A call that took longer than its tool can was waiting for a person's permission. */
function mayHaveRun(kind: ToolKind, duration: number): boolean {
  return kind === 'dispatch' || duration <= (kind === 'shell' || kind === 'other' ? LONGEST_COMMAND : LONGEST_THOUGHT)
}

/** The stretches in which a run was working. Waiting for its own subagents is not work. */
export function workingSpans(run: Run): [from: number, to: number][] {
  const events = run.turns.map((turn) => ({ at: turn.at, until: 0, isWait: false }))
  for (const { at, endedAt, kind } of run.calls) {
    events.push(
      { at, until: mayHaveRun(kind, (endedAt ?? at) - at) ? (endedAt ?? 0) : 0, isWait: kind === 'dispatch' },
      { at: endedAt ?? at, until: 0, isWait: false },
    )
  }
  events.sort((a, b) => a.at - b.at)

  const spans: [number, number][] = []
  let time = run.startedAt ?? events[0]?.at ?? 0
  let [toolsUntil, waitUntil] = [0, 0]
  for (const { at, until, isWait } of events) {
    const isWorking = isDated(time) && at > time && at > waitUntil && (at <= toolsUntil || at - time <= LONGEST_THOUGHT)
    const last = spans.at(-1)
    if (isWorking && last?.[1] === time) last[1] = at
    else if (isWorking) spans.push([time, at])
    time = Math.max(time, at)
    if (isWait) waitUntil = Math.max(waitUntil, until)
    else toolsUntil = Math.max(toolsUntil, until)
  }
  return spans
}

/** For the subagents of one session. */
export function timingsOf(runs: readonly Run[]): Timing[] {
  const timings = runs.map((): Timing => ({ workingMs: 0, wallMs: 0, peakConcurrency: 0 }))
  const edges = runs
    .flatMap((run, index) =>
      workingSpans(run).flatMap(([from, to]) => [
        { at: from, index, opens: true },
        { at: to, index, opens: false },
      ]),
    )
    .sort((a, b) => a.at - b.at)

  const active = new Set<Timing>()
  let time = 0
  for (const { at, index, opens } of edges) {
    for (const timing of at > time ? active : []) {
      timing.workingMs += at - time
      timing.wallMs += (at - time) / active.size
      timing.peakConcurrency = Math.max(timing.peakConcurrency, active.size)
    }
    time = at
    if (opens) active.add(timings[index] as Timing)
    else active.delete(timings[index] as Timing)
  }
  return timings
}
