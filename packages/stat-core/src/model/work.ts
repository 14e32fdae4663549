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

/** The context at a time, from changes in order. Where none names a bead, the branch may. */
export function contextAt(timeline: readonly ContextChange[], at: number, branchBead: string | null): WorkContext {
  const change = timeline.findLast((earlier) => earlier.at <= at)
  return { bead: change?.bead ?? branchBead, phase: change?.phase ?? null }
}

/** Takes a bead from a branch's name: the first group of a regular expression, or else all that it matches. */
export function branchReader(pattern: string | undefined): (branch: string | null) => string | null {
  if (!pattern) return () => null
  const expression = new RegExp(pattern)
  return (branch) => {
    const match = branch === null ? null : expression.exec(branch)
    return (match?.[1] ?? match?.[0]) || null
  }
}
