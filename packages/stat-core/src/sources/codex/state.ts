import { type CompactionFact, type RequestFact, UNDATED } from '../../model/facts.ts'
import { noSkippedLines, type SkippedLines } from '../../model/skipped.ts'
import type { Thread } from './thread.ts'

/** All that the client does for one prompt. */
export interface Turn {
  /** `null` if the client wrote none, or a migration made one up. */
  id: string | null
  isOpen: boolean
  hasEnded: boolean
  hasContext: boolean
  hasRecord: boolean
  /** Whether anything but a compaction happened. */
  hasWork: boolean
  compactions: number
}

/** A tool call that has no result yet. */
export interface OpenCall {
  id: string
  tool: string
  isScript: boolean
  /** The fingerprint of its command, and the exit code of a command that failed while it ran. */
  target: number | null
  exitCode: number | null
}

/** What a reader must remember of the lines above, so that reading can stop and go on later. Plain JSON. */
export interface RolloutState {
  skipped: SkippedLines
  thread: Thread | null
  latestAt: number
  turn: Turn
  model: string | null
  tier: string | null
  cwd: string | null
  /** As `cwd`, but for turns that were copied. */
  ownCwd: string | null
  /** Fingerprints of the running totals, newest last. */
  totals: number[]
  totalInput: number | null
  /** Whether the totals were repeated since the turn's last request. */
  wasRepeated: boolean
  lastRequest: RequestFact | null
  /** When the reply that is not counted yet made its first call, and how many searches it made. */
  repliedAt: number | null
  webSearches: number
  /** Until its cause is known. */
  compaction: CompactionFact | null
  calls: number
  openCalls: OpenCall[]
  /** By allowance and window. */
  limits: Record<string, [usedPercent: number, resetsAt: number]>
}

/** A list in the state is cut to this length, since the state is stored with every cursor. */
const MAX_RECENT = 64

export function remember<TItem>(recent: TItem[], item: TItem): void {
  if (recent.push(item) > MAX_RECENT) recent.shift()
}

export function newTurn(id: string | null, isOpen: boolean): Turn {
  return { id, isOpen, hasEnded: false, hasContext: false, hasRecord: false, hasWork: false, compactions: 0 }
}

export function initialState(): RolloutState {
  return {
    skipped: noSkippedLines(),
    thread: null,
    latestAt: UNDATED,
    turn: newTurn(null, false),
    model: null,
    tier: null,
    cwd: null,
    ownCwd: null,
    totals: [],
    totalInput: null,
    wasRepeated: false,
    lastRequest: null,
    repliedAt: null,
    webSearches: 0,
    compaction: null,
    calls: 0,
    openCalls: [],
    limits: {},
  }
}
