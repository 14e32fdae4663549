import { costOfRun, type Run, type Session } from '../model/session.ts'
import { toUsd } from '../pricing/money.ts'
import { groupBy, sumOf } from '../support/collections.ts'
import { isDated, isoOrNull } from '../time/timestamps.ts'
import { workingSpans } from './fanout/timing.ts'

/** A main thread or a subagent, with those that it started. */
export interface SessionNode {
  /** `null` for the main thread. */
  agentId: string | null
  agent: string
  description: string | null
  /** The workflow run that started it. */
  workflow: string | null
  /** The one that made the most requests comes first. */
  models: string[]
  startedAt: string | null
  /** From its start to its last reply or result, pauses included. */
  durationMs: number | null
  /** When it was at work: not waiting for its subagents, nor silent for over ten minutes with no tool running. */
  working: { from: string; to: string }[]
  requests: number
  toolCalls: number
  costUsd: number
  unpricedRequests: number
  subtreeCostUsd: number
  subtreeUnpricedRequests: number
  peakContextTokens: number
  /** The prompt's size at each request. Here and in `compactions`, `at` is `null` if the file has no timestamps. */
  context: { at: string | null; tokens: number }[]
  compactions: { at: string | null; cause: string | null; tokensBefore: number | null; tokensAfter: number | null }[]
  children: SessionNode[]
}

const iso = (time: number) => new Date(time).toISOString()

export function sessionTree({ main, subagents }: Session): SessionNode {
  const childrenOf = groupBy(subagents, (run) => run.parent)

  function build(run: Run): { node: SessionNode; cost: number } {
    const children = (childrenOf.get(run) ?? [])
      .map(build)
      .filter(({ node }) => node.requests + node.children.length > 0)
    const cost = costOfRun(run) + sumOf(children, (child) => child.cost)
    const own = describe(run)
    const subtreeUnpricedRequests = own.unpricedRequests + sumOf(children, ({ node }) => node.subtreeUnpricedRequests)
    return {
      cost,
      node: {
        ...own,
        subtreeCostUsd: toUsd(cost),
        subtreeUnpricedRequests,
        children: children.map(({ node }) => node),
      },
    }
  }
  return build(main).node
}

function describe(run: Run): Omit<SessionNode, 'subtreeCostUsd' | 'subtreeUnpricedRequests' | 'children'> {
  const { agentId, agent, description, workflow, turns, calls } = run
  // A fork's file starts with its parent's history, so a main thread starts with its own first request.
  const start = (agentId === null ? null : run.startedAt) ?? turns.find((turn) => isDated(turn.startedAt))?.startedAt
  const end = Math.max(turns.at(-1)?.at ?? 0, calls.at(-1)?.endedAt ?? 0)
  return {
    agentId,
    agent,
    description,
    workflow,
    models: [...groupBy(turns, (turn) => turn.model)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([model]) => model),
    startedAt: start ? iso(start) : null,
    durationMs: start ? Math.max(0, end - start) : null,
    working: workingSpans(run).map(([from, to]) => ({ from: iso(from), to: iso(to) })),
    requests: turns.length,
    toolCalls: calls.length,
    costUsd: toUsd(costOfRun(run)),
    unpricedRequests: turns.filter((turn) => !turn.isPriced).length,
    peakContextTokens: turns.reduce((peak, turn) => Math.max(peak, turn.context), 0),
    context: turns.map((turn) => ({ at: isoOrNull(turn.at), tokens: turn.context })),
    compactions: run.compactions.map((compaction) => ({ ...compaction, at: isoOrNull(compaction.at) })),
  }
}
