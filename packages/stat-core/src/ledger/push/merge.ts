// How what a machine sends joins what the team has. Tokens and owners follow the rules of one ledger, so they do not
// depend on who pushed first. Where two machines know the same, the row stays with the first.

import type { Claim } from '../../model/facts.ts'
import { compareClaims } from '../../model/merge.ts'
import { totalTokens } from '../../model/tokens.ts'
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

export function mergeRequest(known: Parts, sent: Parts): Parts {
  const [a, b] = [known[0], sent[0]]
  const isOwn = a.originId === b.originId
  const unpriced = (parts: Parts) => sumOf(parts, (part) => part.unpricedRequests)
  const gain =
    b.outputTokens - a.outputTokens ||
    sumOf(sent, totalTokens) - sumOf(known, totalTokens) ||
    b.webSearches - a.webSearches ||
    b.at - a.at ||
    (isOwn ? 0 : unpriced(known) - unpriced(sent))
  const owned = owner(a, b)
  // A copy of a transcript comes without the beads that were set where the work was done.
  const context = isOwn || (owned.bead ?? owned.phase) !== null || compareClaims(a, b) !== 0 ? owned : b
  const { runId, sessionId, agentId, evidence, openedAt, originId, branch, skill } = owned
  return (gain >= 0 ? sent : known).map((part, index) => ({
    ...part,
    ...{ runId, sessionId, agentId, evidence, openedAt, originId, branch, skill },
    bead: context.bead,
    phase: context.phase,
    kind: a.kind === 'turn' ? a.kind : b.kind,
    startedAt: Math.min(a.startedAt, b.startedAt),
    incompleteRequests: index === 0 ? Math.min(a.incompleteRequests, b.incompleteRequests) : 0,
  })) as Parts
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
  const lead = Number(known.agent === 'unknown') - Number(sent.agent === 'unknown')
  const [named, other] = isPreferred(lead, known, sent) ? [sent, known] : [known, sent]
  const times = (key: 'startedAt' | 'endedAt') => [known[key], sent[key]].filter((time) => time !== null)
  const [starts, ends] = [times('startedAt'), times('endedAt')]
  return {
    ...named,
    id: known.id,
    parentAgentId: named.parentAgentId || other.parentAgentId,
    workflow: named.workflow ?? other.workflow,
    startedAt: starts.length === 0 ? null : Math.min(...starts),
    endedAt: ends.length === 0 ? null : Math.max(...ends),
  }
}

/** Unattributed cost is what a machine's own requests leave over, so it comes from the one that has seen most of them. */
export function suppliesGaps(known: Stored<SentSession>, sent: Stored<SentSession>, hasGaps: boolean): boolean {
  return (
    sent.originId === known.originId || sent.requests > known.requests || (sent.requests === known.requests && hasGaps)
  )
}

export function mergeSession(
  known: Stored<SentSession>,
  sent: Stored<SentSession>,
  hasGaps: boolean,
): Stored<SentSession> {
  const lead = (known.evidence ?? NEVER) - (sent.evidence ?? NEVER) || (known.seenAt ?? 0) - (sent.seenAt ?? 0)
  const { originId, requests } = suppliesGaps(known, sent, hasGaps) ? sent : known
  return { ...(isPreferred(lead, known, sent) ? sent : known), originId, requests }
}
