import { costOfRun, durationOf, mostUsedFirst, type Run, type Session } from '../../model/session.ts'
import { toUsd } from '../../pricing/money.ts'
import { sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { isDated, isoOrNull } from '../../time/timestamps.ts'
import { type CarriedCost, carriedCostsOf } from '../context/carried.ts'
import { workingSpans } from '../fanout/timing.ts'
import { coverageAndGapsIn, type Gaps } from '../gaps.ts'
import { type Coverage, type Filter, type Scope, unfiltered } from '../scope.ts'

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
  /** From its start to its end, pauses included. */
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

/** One whole session. */
export interface SessionReport extends Gaps, Coverage {
  sessionId: string
  /** From its transcript, while that exists. It is never stored. */
  title: string | null
  project: string | null
  timezone: string
  totals: Usage
  root: SessionNode
  /** What filled the context, in all its runs, dearest first. */
  carried: CarriedCost[]
}

export async function sessionIn(asked: Scope, filter?: Filter): Promise<SessionReport> {
  const { history } = asked
  const latest = await history.request(asked, 'last')
  const scope = { ...unfiltered(asked), sessionId: latest?.session ?? null }
  const [session] = latest === undefined ? [] : await history.sessions(scope)
  if (session === undefined) {
    const which = filter?.session ? ` "${filter.session}"` : ''
    throw new InterkitError('INVALID_INPUT', `No session${which} matches. Group usage by session to list them.`)
  }

  const totals = sumMeasures(await history.sums(scope, ['session']))
  const words = await history.words([{ sessionId: session.id, source: session.main.source, promptsAt: [] }])
  return {
    sessionId: session.id,
    title: words.get(session.id)?.title ?? null,
    project: session.project,
    timezone: scope.calendar.timezone,
    totals: toUsage(totals),
    ...(await coverageAndGapsIn(scope, totals)),
    root: sessionTree(session),
    carried: carriedCostsOf(session),
  }
}

const iso = (time: number) => new Date(time).toISOString()

function sessionTree({ main, subagents }: Session): SessionNode {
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
  const span = spanOf(run)
  return {
    agentId,
    agent,
    description,
    workflow,
    models: mostUsedFirst(
      [...groupBy(turns, (turn) => turn.model)].map(([model, own]) => ({ model, requests: own.length })),
    ),
    startedAt: span.startedAt === null ? null : iso(span.startedAt),
    durationMs: durationOf(span),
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

/** A main thread's file may open with its parent's history and go on after the work, so its requests and calls bound it. */
function spanOf(run: Run): Pick<Run, 'startedAt' | 'endedAt'> {
  if (run.agentId !== null && run.startedAt !== null) return run
  return {
    startedAt: run.turns.find((turn) => isDated(turn.startedAt))?.startedAt ?? null,
    endedAt: Math.max(run.turns.at(-1)?.at ?? 0, run.calls.at(-1)?.endedAt ?? 0),
  }
}
