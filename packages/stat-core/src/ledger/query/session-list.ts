import { sql } from 'kysely'
import type { Size } from './memory.ts'
import type { Scope } from './scope.ts'
import { sessionsChangedAfter, usageIn } from './select.ts'

export interface Selection {
  /** Only sessions in which a subagent ran, and only the subagents' calls. */
  withSubagents?: boolean
  /** The calls' ids take long to load and only a listing shows them. */
  withCallIds?: boolean
  /** Only sessions that changed after this revision. */
  changedAfter?: number
}

export interface SessionSize extends Size {
  id: string
}

/** Few enough that a batch's objects die young, which is the cheap way to be collected. */
const BATCH = { requests: 3000, sessions: 500 }

/** The sessions that the scope touches, in the order in which they were stored, which is the quickest to read. */
export async function listSessions(scope: Scope, { withSubagents, changedAfter }: Selection): Promise<SessionSize[]> {
  const { db, from, to, projects, models, sessionId, bead } = scope
  let selected = db.selectFrom('agentRuns').leftJoin('usageBuckets', 'runId', 'agentRuns.id')
  if (sessionId !== null) selected = selected.where('sessionId', '=', sessionId)
  if ([from, to, projects, models, bead].some((part) => part !== null)) {
    selected = selected.where('sessionId', 'in', usageIn(scope, { withRuns: true }).select('run.sessionId'))
  }
  if (changedAfter !== undefined) selected = selected.where('sessionId', 'in', sessionsChangedAfter(db, changedAfter))
  if (withSubagents) {
    selected = selected.where(
      'sessionId',
      'in',
      db.selectFrom('agentRuns').select('sessionId').where('lane', '=', 'subagent'),
    )
  }

  const sessions: SessionSize[] = []
  await scope.eachRow<[id: string, runs: number, requests: number]>(
    selected
      .select(({ fn }) => [
        'sessionId',
        fn.count('agentRuns.id').distinct().as('runs'),
        sql`coalesce(sum(requests), 0)`.as('requests'),
      ])
      .groupBy('sessionId')
      .orderBy(({ fn }) => fn.min('agentRuns.id')),
    ([id, runs, requests]) => sessions.push({ id, runs, requests }),
  )
  return sessions
}

/** A session is never split, so one that is larger than a batch makes its own. */
export function inBatches(sessions: readonly SessionSize[]): SessionSize[][] {
  const batches: SessionSize[][] = []
  let room = 0
  for (const session of sessions) {
    const last = batches.at(-1)
    if (last !== undefined && session.requests <= room && last.length < BATCH.sessions) {
      last.push(session)
    } else {
      batches.push([session])
      room = BATCH.requests
    }
    room -= session.requests
  }
  return batches
}
