import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Budget, BudgetPlace, Spend, SpendHistory } from '@interkit/stat-core'
import {
  burnRateOf,
  type ContextChange,
  catchUp,
  claudeCodeSessions,
  type LatestRequest,
  NO_HISTORY,
  type SessionProgress,
  sumSpend,
  weekOf,
  withLiveSessions,
} from '@interkit/stat-core/internal/sources'
import type { Config } from '../../host/config.ts'
import { logHookFailure } from '../../host/failures.ts'
import { readSnapshot } from '../../host/snapshot.ts'
import { fileNameOf, liveFolder, readState, sessionFile, writeState } from '../../host/state-files.ts'
import type { HookContext, HookInput } from '../hooks/hook.ts'
import { withDays } from './days.ts'

type LiveSession = SpendHistory['sessions'][number]

/** What has been spent by now, without the database. */
export interface LiveSpend extends BudgetPlace {
  session: { id: string; spend: Spend }
  subagents: Spend
  phase: string | null
  latest: LatestRequest | undefined
  burnUsdPerHour: number | null
  /** As of the last sync, for periods that have not ended. */
  narrowBudgets: Budget[]
  /** The last sync's snapshot, this session, and any others that hooks have counted since. */
  history: SpendHistory
  /** Time ran out before the transcripts' end, so the figures are lower bounds. */
  isBehind: boolean
  /** Without a sync, `history` lacks the sessions that no hook has counted. */
  isSynced: boolean
}

/** `madeFor` is what the count depends on. If that changes, counting starts again. */
interface StoredCount {
  madeFor: string
  progress: SessionProgress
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
  const path = sessionFile(locations, sessionId, 'count.json')
  const madeFor = JSON.stringify([claudeCodeSessions.source.edition, book.fingerprint, beadPattern, timezone])
  const stored = readState<StoredCount>(path)
  const earlier = stored?.madeFor === madeFor ? stored.progress : undefined

  const { count, progress, isBehind, day } = withDays(timezone, (dayAt) => ({
    ...catchUp(claudeCodeSessions, earlier, {
      sessionId,
      transcriptPath,
      book,
      timeline,
      beadPattern,
      dayAt,
      allowedMs,
    }),
    day: dayAt(now),
  }))
  const rows = count.spend()
  const own: LiveSession = [sessionId, rows]
  try {
    if (progress !== null) {
      writeState(path, { madeFor, progress } satisfies StoredCount)
      writeState(join(liveFolder(locations), fileNameOf(sessionId)), own)
    }
  } catch (cause) {
    // The count is right all the same.
    logHookFailure(locations, 'Counting', cause)
  }

  const { spend: synced, narrowBudgets = [] } = readSnapshot(locations) ?? {}
  return {
    ...count.contextAt(now),
    session: { id: sessionId, spend: sumSpend(rows) },
    subagents: sumSpend(rows.filter(({ isSubagent }) => isSubagent)),
    day,
    latest: count.latest,
    burnUsdPerHour: burnRateOf(count.recent(), now),
    narrowBudgets: narrowBudgets.filter(({ scope, key }) => (scope === 'week' ? weekOf(day) : day).startsWith(key)),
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
