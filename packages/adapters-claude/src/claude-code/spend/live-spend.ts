import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { BudgetPlace, Spend, SpendHistory } from '@interkit/stat-core'
import {
  branchReader,
  type ContextChange,
  contextAt,
  latestBranch,
  NO_HISTORY,
  spendRowsOf,
  sumSpend,
  withLiveSessions,
} from '@interkit/stat-core/internal'
import type { Config } from '../../host/config.ts'
import { logHookFailure } from '../../host/failures.ts'
import { readSnapshot } from '../../host/snapshot.ts'
import { fileNameOf, liveFolder, readState, sessionFile, writeState } from '../../host/state-files.ts'
import type { HookContext, HookInput } from '../hooks/hook.ts'
import { withDays } from './days.ts'
import { catchUp, freshState, type TallyState } from './session-tally.ts'

type LiveSession = SpendHistory['sessions'][number]

/** What has been spent by now, without the database. */
export interface LiveSpend extends BudgetPlace {
  session: { id: string; spend: Spend }
  subagents: Spend
  phase: string | null
  /** The last sync's snapshot, this session, and any others that hooks have counted since. */
  history: SpendHistory
  /** Time ran out before the transcripts' end, so the figures are lower bounds. */
  isBehind: boolean
  /** Without a sync, `history` lacks the sessions that no hook has counted. */
  isSynced: boolean
}

interface Counting {
  config: Config
  timeline: ContextChange[]
  allowedMs: number
}

export function readLiveSpend(
  { sessionId, transcriptPath }: HookInput,
  { locations, now }: HookContext,
  { config, timeline, allowedMs }: Counting,
): LiveSpend {
  const { prices: book, beadPattern, timezone } = config
  const path = sessionFile(locations, sessionId, 'tally.json')
  const madeFor = JSON.stringify([book.fingerprint, beadPattern, timezone])
  const stored = readState<TallyState>(path)
  const state = stored?.madeFor === madeFor ? stored : freshState(madeFor)

  const rules = { sessionId, book, timeline, beadPattern }
  const { hasRead, isBehind, day } = withDays(timezone, (dayAt) => ({
    ...(transcriptPath === null
      ? { hasRead: false, isBehind: false }
      : catchUp(state, transcriptPath, { ...rules, dayAt }, allowedMs)),
    day: dayAt(now),
  }))
  const rows = spendRowsOf(state.tally)
  const own: LiveSession = [sessionId, rows]
  try {
    if (hasRead) {
      writeState(path, state)
      writeState(join(liveFolder(locations), fileNameOf(sessionId)), own)
    }
  } catch (cause) {
    // The count is right all the same.
    logHookFailure(locations, 'Counting', cause)
  }

  const synced = readSnapshot(locations)?.spend
  return {
    ...contextAt(timeline, now, branchReader(beadPattern)(latestBranch(state.tally))),
    session: { id: sessionId, spend: sumSpend(rows) },
    subagents: sumSpend(rows.filter(({ isSubagent }) => isSubagent)),
    day,
    history: withLiveSessions(synced ?? NO_HISTORY, [...liveSessions(liveFolder(locations)), own]),
    isBehind,
    isSynced: synced !== undefined,
  }
}

function liveSessions(folder: string): LiveSession[] {
  const sessions = (existsSync(folder) ? readdirSync(folder) : []).map((name) =>
    readState<LiveSession>(join(folder, name)),
  )
  return sessions.filter((session): session is LiveSession => Array.isArray(session?.[1]))
}
