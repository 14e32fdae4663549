import type { Nanodollars } from '../../model/tokens.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import type { Delegation } from '../fanout/delegation.ts'
import { type Claims, type Incident, placeOf, shareOf, type Unclaimed } from './claims.ts'

/** A subagent that gained nothing from running beside others. */
export interface LoneRun {
  /** With all that the run cost. */
  incident: Incident
  /** Over the estimate for inline work. Negative if it saved money. */
  excess: Nanodollars
  unclaimed: Unclaimed
}

/** A run that shared less of its time than this gained nothing from running beside others. */
const MOSTLY_ALONE = 0.8

/** Call it after the session's other findings have claimed their part. */
export function loneRuns(delegations: readonly Delegation[], claims: Claims): LoneRun[] {
  return delegations
    .filter(({ wallMs, workingMs }) => wallMs >= workingMs * MOSTLY_ALONE)
    .map(({ run, cost, inline }) => {
      const excess = cost - (inline?.cost ?? cost)
      const incident: Incident = {
        kind: 'dear-subagent',
        subject: run.agent,
        place: placeOf(run),
        at: run.turns[0]?.at ?? 0,
        filePath: null,
        tokens: run.turns[0]?.context ?? null,
        requests: run.turns.length,
        cost,
      }
      return { incident, excess, unclaimed: claims.unclaimedOf(excess > 0 ? run.turns : []) }
    })
}

/**
 * Runs that worked alone and cost more than the estimate for inline work. A type is only named if its lone runs
 * lose money as a whole, since nobody can delegate only the lucky ones.
 */
export function dearSubagents(runs: readonly LoneRun[]): Incident[] {
  return [...groupBy(runs, ({ incident }) => incident.subject).values()].flatMap((members) => {
    const losers = members.filter(({ excess }) => excess > 0)
    const netShare = sumOf(members, ({ excess }) => excess) / sumOf(losers, ({ excess }) => excess)
    return (netShare > 0 ? losers : []).map(({ incident, excess, unclaimed }) => ({
      ...incident,
      cost: shareOf(unclaimed, (excess * netShare) / incident.cost),
    }))
  })
}
