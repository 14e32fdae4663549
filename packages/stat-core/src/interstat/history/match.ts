// Tells which imported rows and which transcripts are the same work. Most old rows name no transcript.

import { MAIN } from '../../model/facts.ts'
import { keptDescription } from '../../model/kept-text.ts'
import { compareText } from '../../support/collections.ts'
import type { ImportedRun } from '../tables.ts'

export const UNKNOWN_AGENT = 'unknown'

/** A row can have the time of its dispatch, which a background subagent answers later. */
const FIRST_REPLY_WITHIN_MS = 10 * 60 * 1000

/** A run of the ledger, in the same session as the imported rows. */
export interface Transcript {
  agentId: string
  agent: string
  description: string | null
  startedAt: number | null
  endedAt: number | null
}

/** How strong the evidence for a pair is, with 0 the strongest, or `null` if there is none. */
type Rank = (row: ImportedRun, transcript: Transcript) => number | null

/** The rows whose tokens may be a transcript's. In doubt a row is replaced, since the two must never be added. */
export function replacedRows(rows: readonly ImportedRun[], transcripts: readonly Transcript[]): Set<ImportedRun> {
  const paired = pairUp(rows, transcripts, (row, transcript) => {
    const isPossible = mayBe(row, transcript) && !endsBefore(row, transcript)
    if (row.usage === null) return isNamed(row, transcript) || isPossible ? 2 : null
    if (isNamed(row, transcript)) return 0
    return isPossible ? 1 : null
  })
  // interstat could write one transcript's sums to several rows.
  const isCovered = (row: ImportedRun) =>
    transcripts.some(
      (transcript) => isNamed(row, transcript) || (mayBe(row, transcript) && endsDuring(row, transcript)),
    )
  return new Set([...paired.values(), ...rows.filter(isCovered)])
}

/** The row that recorded each transcript's dispatch. Its bead goes with its description; its tokens may be another's. */
export function dispatchRows(
  rows: readonly ImportedRun[],
  transcripts: readonly Transcript[],
): Map<Transcript, ImportedRun> {
  return pairUp(rows, transcripts, (row, transcript) => {
    if (isNamed(row, transcript)) return 0
    if (!mayBe(row, transcript)) return null
    if (row.description === null || transcript.description === null) return endsBefore(row, transcript) ? null : 2
    if (keptDescription(row.description) === keptDescription(transcript.description)) return 1
    return endsDuring(row, transcript) ? 2 : null
  })
}

/** One row for each transcript at most: the best evidence first, and then the nearest in time. */
function pairUp(rows: readonly ImportedRun[], transcripts: readonly Transcript[], rankOf: Rank) {
  const candidates = rows
    .flatMap((row) =>
      transcripts.flatMap((transcript) => {
        const rank = rankOf(row, transcript)
        return rank === null ? [] : { row, transcript, rank, distance: Math.abs(row.at - (transcript.endedAt ?? 0)) }
      }),
    )
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        a.distance - b.distance ||
        compareText(a.row.key, b.row.key) ||
        compareText(a.transcript.agentId, b.transcript.agentId),
    )
  const pairs = new Map<Transcript, ImportedRun>()
  const taken = new Set<ImportedRun>()
  for (const { row, transcript } of candidates) {
    if (pairs.has(transcript) || taken.has(row)) continue
    pairs.set(transcript, row)
    taken.add(row)
  }
  return pairs
}

function isNamed(row: ImportedRun, { agentId }: Transcript): boolean {
  // A subagent of no known type was named after its file.
  return row.agentId === agentId || row.agent === agentId
}

function mayBe(row: ImportedRun, { agentId, agent, endedAt }: Transcript): boolean {
  if (row.agentId !== null || agentId === MAIN) return false
  return row.agent === agent || row.agent === UNKNOWN_AGENT || agent === UNKNOWN_AGENT || row.at === endedAt
}

/** A resumed session can have lost its old subagents' transcripts, and have new subagents of the same type. */
function endsBefore({ at }: ImportedRun, { startedAt }: Transcript): boolean {
  return startedAt !== null && at < startedAt - FIRST_REPLY_WITHIN_MS
}

function endsDuring({ at }: ImportedRun, { startedAt, endedAt }: Transcript): boolean {
  return startedAt !== null && endedAt !== null && startedAt <= at && at <= endedAt
}
