// A teammate is a subagent that is known by its name. Nothing of it says which call started it, or what its type is.

import type { RunFact } from '../../model/facts.ts'
import { digest } from '../../support/digest.ts'

const LEAD = 'team-lead'

/** One in a pane of its own writes a session's transcript, and marks its lines. The lead's lines may be marked too. */
export function teammateOf(teamName: string | null, agentName: string | null): string | null {
  return teamName === null || agentName === LEAD ? null : agentName
}

/** What a teammate and the call that named it share. */
export function targetOfName(name: string): number {
  return digest(name)
}

/** Its type is that of the call. The hint serves where the call is gone. */
export function asTeammate(run: RunFact, name: string, type: string | null = null): RunFact {
  return { ...run, dispatchTarget: targetOfName(name), hintedType: type ?? 'teammate' }
}
