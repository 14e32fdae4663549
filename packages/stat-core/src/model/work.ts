import { compareText, getOrAdd, groupBy } from '../support/collections.ts'
import { MAIN } from './facts.ts'

/** What a session is working on. */
export interface WorkContext {
  /** A work item's id. */
  bead: string | null
  phase: string | null
}

/** A context, which holds from `at` (in milliseconds) until the next change. */
export interface ContextChange extends WorkContext {
  at: number
}

export interface ContextEntry extends ContextChange {
  sessionId: string
}

/** The context at a time, from changes in order. Where none names a bead, the branch may. */
function contextAt(timeline: readonly ContextChange[], at: number, branchBead: string | null): WorkContext {
  const change = timeline.findLast((earlier) => earlier.at <= at)
  return { bead: change?.bead ?? branchBead, phase: change?.phase ?? null }
}

/** Takes a bead from a branch's name: the first group of a regular expression, or else all that it matches. */
function branchReader(pattern: string | undefined): (branch: string | null) => string | null {
  if (!pattern) return () => null
  const expression = new RegExp(pattern)
  return (branch) => {
    const match = branch === null ? null : expression.exec(branch)
    return (match?.[1] ?? match?.[0]) || null
  }
}

/** What one run worked on, known from elsewhere. It holds where the session's timeline says nothing. */
export interface PinnedContext extends WorkContext {
  agentId: string
}

/** Where a run comes from. */
export interface RunOrigin {
  agentId: string
  /** `null` stands for the main thread. */
  parentAgentId: string | null
  /** When the call that dispatched it was made. */
  dispatchedAt: number | null
}

/** As much of a request as decides its context. */
export interface RequestStart {
  agentId: string
  startedAt: number
  branch: string | null
}

/** All that decides the contexts of one session's requests. */
export interface SessionWork {
  runs: readonly RunOrigin[]
  /** In any order. It is enough to give each run's first, and those at which the main thread changed its branch. */
  requests: readonly RequestStart[]
  timeline: readonly ContextChange[]
  pins?: readonly PinnedContext[]
  beadPattern: string | undefined
}

/**
 * Gives each request of a session its bead and phase. The main thread follows the timeline.
 * A subagent keeps what held when the main thread dispatched it or its ancestor.
 */
export function contextReader(work: SessionWork): (request: RequestStart) => WorkContext {
  const runs = new Map(work.runs.map((run) => [run.agentId, run]))
  const pins = new Map(work.pins?.map((pin) => [pin.agentId, pin]))
  const inOrder = work.requests.toSorted((a, b) => a.startedAt - b.startedAt || compareText(a.branch, b.branch))
  const requestsByRun = groupBy(inOrder, ({ agentId }) => agentId)
  const beadOfBranch = branchReader(work.beadPattern)
  const kept = new Map<string, WorkContext>()

  function contextOf(agentId: string, at: number, branch: string | null): WorkContext {
    const pin = pins.get(agentId)
    const { bead, phase } = contextAt(work.timeline, at, pin?.bead ?? beadOfBranch(branch))
    return { bead, phase: phase ?? (pin?.bead === bead ? pin.phase : null) }
  }

  function atDispatch(first: RequestStart): WorkContext {
    const lineage = new Set<RunOrigin>()
    for (let run = runs.get(first.agentId); run && run.agentId !== MAIN && !lineage.has(run); ) {
      lineage.add(run)
      run = runs.get(run.parentAgentId ?? MAIN)
    }
    const eldest = [...lineage].at(-1)
    const at = eldest?.dispatchedAt ?? ((eldest && requestsByRun.get(eldest.agentId)?.[0]) ?? first).startedAt
    const dispatcher = requestsByRun.get(MAIN)?.findLast(({ startedAt }) => startedAt <= at)
    return contextOf(first.agentId, at, (dispatcher ?? first).branch)
  }

  return (request) =>
    request.agentId === MAIN
      ? contextOf(MAIN, request.startedAt, request.branch)
      : getOrAdd(kept, request.agentId, () => atDispatch(requestsByRun.get(request.agentId)?.[0] ?? request))
}
