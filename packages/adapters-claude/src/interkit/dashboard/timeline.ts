import type { SessionNode, SessionReport } from '@interkit/stat-core/ledger'
import type { SessionTimeline, TimelineRun } from './document.ts'

type Span = [from: number, to: number]
type Point = SessionTimeline['context'][number]

const MOST_SUBAGENTS = 150
const MOST_CONTEXT_POINTS = 600
const MOST_SPANS = { main: 500, subagent: 10 }
const SHORTEST_PAUSE_MS = 10 * 60_000

export function timelineOf({
  root,
}: SessionReport): Pick<SessionTimeline, 'runs' | 'subagents' | 'context' | 'compactions' | 'stretches'> {
  const subagents = descendants(root)
  const dearest = new Set(subagents.toSorted((a, b) => b.costUsd - a.costUsd).slice(0, MOST_SUBAGENTS))
  const shown = subagents
    .filter((node) => dearest.has(node))
    .map((node) => runOf(node, MOST_SPANS.subagent))
    .sort((a, b) => (a.working[0]?.[0] ?? 0) - (b.working[0]?.[0] ?? 0))
  return {
    runs: [runOf(root, MOST_SPANS.main), ...shown],
    subagents: subagents.length,
    context: highsAndLows(contextOf(root), MOST_CONTEXT_POINTS),
    compactions: root.compactions.flatMap(({ at, ...rest }) => (at === null ? [] : [{ at, ...rest }])),
    stretches: fewest(joined([root, ...subagents].flatMap(activity), SHORTEST_PAUSE_MS), MOST_SPANS.main),
  }
}

function descendants({ children }: SessionNode): SessionNode[] {
  return children.flatMap((child) => [child, ...descendants(child)])
}

function runOf(node: SessionNode, mostSpans: number): TimelineRun {
  const { agentId, agent, description, durationMs, requests, costUsd, unpricedRequests, peakContextTokens } = node
  return {
    ...{ agentId, agent, description, durationMs, requests, costUsd, unpricedRequests, peakContextTokens },
    model: node.models[0] ?? null,
    working: fewest(joined(activity(node), 0), mostSpans),
  }
}

/** A request with no date has no place in time. */
function contextOf({ context }: SessionNode): Point[] {
  return context.flatMap(({ at, tokens }): Point[] => (at === null ? [] : [[Date.parse(at), tokens]]))
}

/** A lone request is an instant, and would be in no span. */
function activity(node: SessionNode): Span[] {
  const spans = node.working.map(({ from, to }): Span => [Date.parse(from), Date.parse(to)])
  return [...spans, ...contextOf(node).map(([at]): Span => [at, at])]
}

/** In order, with those that are at most `gap` apart made one. */
function joined(spans: Span[], gap: number): Span[] {
  const result: Span[] = []
  for (const [from, to] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last !== undefined && from - last[1] <= gap) last[1] = Math.max(last[1], to)
    else result.push([from, to])
  }
  return result
}

/** Closes the shortest gaps until there are at most `most` spans. */
function fewest(spans: Span[], most: number): Span[] {
  if (spans.length <= most) return spans
  const gaps = spans.slice(1).map(([from], index) => from - (spans[index] as Span)[1])
  return joined(spans, gaps.sort((a, b) => b - a)[most - 1] as number)
}

/** The highest and the lowest of each part, so that peaks and compactions survive. */
function highsAndLows(points: Point[], most: number): Point[] {
  if (points.length <= most) return points
  const parts = most / 2
  return Array.from({ length: parts }, (_, index) => {
    const startOf = (part: number) => Math.floor((part * points.length) / parts)
    const bySize = points.slice(startOf(index), startOf(index + 1)).sort((a, b) => a[1] - b[1])
    return [bySize[0], bySize.at(-1)] as Point[]
  }).flatMap((ends) => ends.sort((a, b) => a[0] - b[0]))
}
