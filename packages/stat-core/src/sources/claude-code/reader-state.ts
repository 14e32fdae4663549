import { UNDATED } from '../../model/facts.ts'
import { noSkippedLines, type SkippedLines } from '../../model/skipped.ts'
import type { OutputState } from './headless/session.ts'
import type { Lineage } from './records.ts'

/** A short list of pairs, newest last. It stays small because it is stored with every cursor. */
export type Recent<TKey> = [key: TKey, value: string][]

export const MAX_RECENT = 64

/** What a reader must remember of the lines above, so that reading can stop and go on later. Plain JSON. */
export interface ReaderState extends Lineage {
  sessionId: string | null
  agentId: string | null
  /** The session whose working directory has been read. */
  placedSessionId: string | null
  openedAt: number
  toolUses: number
  requestsWithoutId: number
  skipped: SkippedLines
  /** Line id to what the line's chain is about: a 1.0 subagent's id, or a compaction's model. */
  chains: Recent<string>
  /** Prompt fingerprint to the call that sent it, for 1.0 subagents, which name no call. */
  prompts: Recent<number>
  /** A person's prompts since the main thread's last reply. */
  unanswered: [id: string, at: number][]
  worktreePath: string | null
  /** The folder that the worktree was entered from. */
  enteredFrom: string | null
  relocatedTo: string | null
  /** The skill in use, on a client that does not say so, and the call that may load the next. */
  skill: string | null
  skillCall: { id: string; name: string } | null
  /** The file opened with a reply, and nothing has answered it. */
  isLoneReply: boolean
  /** The sessions whose headless output the file holds. */
  headless: OutputState[]
}

export function initialReaderState(): ReaderState {
  return {
    sessionId: null,
    agentId: null,
    placedSessionId: null,
    openedAt: UNDATED,
    latestAt: UNDATED,
    toolUses: 0,
    requestsWithoutId: 0,
    skipped: noSkippedLines(),
    chains: [],
    prompts: [],
    firstMessageId: null,
    lastBoundaryId: null,
    copiedFrom: [],
    lastCopiedAt: UNDATED,
    ownWorkFrom: null,
    unanswered: [],
    worktreePath: null,
    enteredFrom: null,
    relocatedTo: null,
    skill: null,
    skillCall: null,
    isLoneReply: false,
    headless: [],
  }
}

/** Adds a pair. When the list is full, the oldest entry goes that is not the last one with its value. */
export function remember<TKey>(recent: Recent<TKey>, key: TKey, value: string): void {
  recent.push([key, value])
  if (recent.length <= MAX_RECENT) return
  const superseded = recent.findIndex(([, old], index) => recent.findLastIndex(([, other]) => other === old) > index)
  recent.splice(Math.max(superseded, 0), 1)
}

export function recall<TKey>(recent: Recent<TKey>, key: TKey): string | null {
  return recent.findLast(([known]) => known === key)?.[1] ?? null
}

/** Removes the oldest pair with this key and returns its value. */
export function take<TKey>(recent: Recent<TKey>, key: TKey): string | null {
  const index = recent.findIndex(([known]) => known === key)
  return index < 0 ? null : (recent.splice(index, 1)[0]?.[1] ?? null)
}
