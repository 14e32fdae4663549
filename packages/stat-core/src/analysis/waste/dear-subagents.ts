import { groupBy, sumOf } from '../../support/collections.ts'
import type { Delegation } from '../fanout/delegation.ts'
import type { Claims, Incident } from './claims.ts'

/** A run that shared less of its time than this gained nothing from running beside others. */
const MOSTLY_ALONE = 0.8

/**
 * Runs that worked alone and cost more than the estimate for inline work. A type is only named if its lone runs
 * lose money as a whole, since nobody can delegate only the lucky ones.
 */
export function dearSubagents(delegations: readonly Delegation[], claims: Claims): Incident[] {
  const excessOf = ({ cost, inline }: Delegation) => cost - (inline?.cost ?? cost)
  const alone = delegations.filter(({ wallMs, workingMs }) => wallMs >= workingMs * MOSTLY_ALONE)

  return [...groupBy(alone, ({ run }) => run.agent)].flatMap(([subject, members]) => {
    const losers = members.filter((member) => excessOf(member) > 0)
    const netShare = sumOf(members, excessOf) / sumOf(losers, excessOf)
    return (netShare > 0 ? losers : []).map((loser): Incident => {
      const { run } = loser
      const share = (excessOf(loser) * netShare) / loser.cost
      const cost = sumOf(run.turns, (turn) => claims.takeShare(turn, share))
      return {
        kind: 'dear-subagent',
        subject,
        run,
        at: run.turns[0]?.at ?? 0,
        filePath: null,
        tokens: run.turns[0]?.context ?? null,
        requests: run.turns.length,
        cost,
      }
    })
  })
}
