// How what a machine sends joins what the team has. Tokens and owners follow the rules of one ledger, so they do not
// depend on who pushed first. Where two machines know the same, the row stays with the first.

import { type Claim, UNKNOWN_AGENT_TYPE } from '../../model/facts.ts'
import { compareClaims, mergeRequests, mergeSources, type Sighting, type TieBreaks } from '../../model/merge.ts'
import type { WorkContext } from '../../model/work.ts'
import { sumOf } from '../../support/collections.ts'
import type { SentRequest, SentRun, SentSession, Stored, StoredCall } from '../team/schema.ts'

/** A row with the names of its run. */
export type Claimed<TRow> = Stored<TRow> & Claim

/** A request's parts, in order. */
export type Parts = [Claimed<SentRequest>, ...Claimed<SentRequest>[]]

const NEVER = Number.MAX_SAFE_INTEGER

/** `lead` is how much better the sent row is. A machine may always revise its own. */
function isPreferred(lead: number, known: Stored<object>, sent: Stored<object>): boolean {
  return lead > 0 || (lead === 0 && sent.originId === known.originId)
}

/** A row that a ledger sent under a former name keeps that name, and is revised as the ledger's own. */
export function underKnownName<TRow extends Stored<object>>(known: TRow, sent: TRow, own: readonly number[]): TRow {
  return own.includes(known.originId) ? { ...sent, originId: known.originId } : sent
}

export function owner<TRow extends Claimed<object>>(known: TRow, sent: TRow): TRow {
  return isPreferred(compareClaims(known, sent), known, sent) ? sent : known
}

/** A request's rows, as the merge rule sees them. Its charges are the rows, so their prices go with their tokens. */
export interface TeamRequest extends Sighting, WorkContext {
  owner: Claimed<SentRequest>
  charges: Parts
  originId: number
}

export function toTeamRequest(parts: Parts): TeamRequest {
  const [first] = parts
  return { ...first, owner: first, complete: first.incompleteRequests === 0, charges: parts, requestedModel: null }
}

export function partsOf({ owner, charges, complete, ...request }: TeamRequest): Claimed<SentRequest>[] {
  const { key, kind, startedAt, originId, branch, skill, bead, phase } = request
  const { runId, source, sessionId, agentId, evidence, openedAt } = owner
  return charges.map((part, index) => ({
    ...part,
    ...{ key, kind, startedAt, originId, branch, skill, bead, phase },
    ...{ runId, source, sessionId, agentId, evidence, openedAt },
    incompleteRequests: Number(index === 0 && !complete),
  }))
}

const unpricedParts = ({ charges }: TeamRequest) => sumOf(charges, (part) => part.unpricedRequests)

/** Later prices win, unless they are another machine's and fewer. */
const BETWEEN_MACHINES: TieBreaks<TeamRequest> = {
  usage: (known, sent) => (sent.originId === known.originId || unpricedParts(sent) <= unpricedParts(known) ? 1 : -1),
  owner: (known, sent) => (sent.originId === known.originId ? 1 : -1),
}

export function mergeTeamRequests(known: TeamRequest, sent: TeamRequest): TeamRequest {
  const joined = mergeRequests(known, sent, BETWEEN_MACHINES)
  const merged = { ...(joined.owner === known.owner ? known : sent), ...joined }
  // A copy of a transcript comes without the beads that were set where the work was done.
  const takesContext = (merged.bead ?? merged.phase) === null && compareClaims(known.owner, sent.owner) === 0
  return takesContext ? { ...merged, bead: sent.bead, phase: sent.phase } : merged
}

export function mergeCall(
  known: Claimed<StoredCall>,
  sent: Claimed<StoredCall>,
  own: readonly number[],
): Claimed<StoredCall> {
  const used = owner(known, sent)
  const lead =
    (known.resultEvidence ?? NEVER) - (sent.resultEvidence ?? NEVER) ||
    (known.endedAt ?? 0) - (sent.endedAt ?? 0) ||
    Number(own.includes(known.resultOriginId))
  const { resultOriginId, resultEvidence, endedAt, isError, resultBytes, errorText, errorCode } =
    lead === 0 ? used : lead > 0 ? sent : known
  return { ...used, resultOriginId, resultEvidence, endedAt, isError, resultBytes, errorText, errorCode }
}

export function mergeRun(known: Stored<SentRun>, sent: Stored<SentRun>): Stored<SentRun> {
  const lead = Number(known.agent === UNKNOWN_AGENT_TYPE) - Number(sent.agent === UNKNOWN_AGENT_TYPE)
  const [named, other] = isPreferred(lead, known, sent) ? [sent, known] : [known, sent]
  const times = (key: 'startedAt' | 'endedAt') => [known[key], sent[key]].filter((time) => time !== null)
  const [starts, ends] = [times('startedAt'), times('endedAt')]
  return {
    ...named,
    id: known.id,
    source: mergeSources(known.source, sent.source),
    tags: named.tags ?? other.tags,
    parentAgentId: named.parentAgentId || other.parentAgentId,
    workflow: named.workflow ?? other.workflow,
    startedAt: starts.length === 0 ? null : Math.min(...starts),
    endedAt: ends.length === 0 ? null : Math.max(...ends),
  }
}

/** A session's origin and count of requests are those of the machine that supplied its unattributed cost. */
export function mergeSession(
  known: Stored<SentSession>,
  sent: Stored<SentSession>,
  suppliesGaps: boolean,
): Stored<SentSession> {
  const lead = (known.evidence ?? NEVER) - (sent.evidence ?? NEVER) || (known.seenAt ?? 0) - (sent.seenAt ?? 0)
  const { originId, requests } = suppliesGaps ? sent : known
  return { ...(isPreferred(lead, known, sent) ? sent : known), originId, requests }
}
