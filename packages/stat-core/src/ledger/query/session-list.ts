// Which sessions a report has to load, and whether they fit in memory.

import { getHeapStatistics } from 'node:v8'
import { sql } from 'kysely'
import { needsRequests, type Selection } from '../../analysis/history.ts'
import { sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { withCommas } from '../../support/text.ts'
import { type Snapshot, selectUsage, sessionsChangedAfter } from './select.ts'

interface Size {
  runs: number
  requests: number
}

/** What each takes while it is analysed and afterwards, with room to collect garbage. A request's tool calls count as its own. */
const BYTES = {
  whole: { request: 1500, run: 2000 },
  summarised: { request: 80, run: 2000 },
  /** A replay needs a few numbers of every request. */
  traced: { request: 250, run: 2500 },
}

/** Refuses at once what would end in a crash minutes later. */
export function checkFitsInMemory(parts: readonly Size[], form: keyof typeof BYTES): void {
  const needed = sumOf(parts, ({ requests, runs }) => requests * BYTES[form].request + runs * BYTES[form].run)
  if (needed <= getHeapStatistics().heap_size_limit) return
  const requests = withCommas(sumOf(parts, ({ requests }) => requests))
  const megabytes = Math.ceil(needed / 2 ** 30) * 1024
  throw new InterkitError(
    'INVALID_INPUT',
    `This report looks at each of ${requests} requests, which is more than memory holds. Narrow it with the "since" option or the "project" option, or set NODE_OPTIONS=--max-old-space-size=${megabytes}. The usage report has no such limit.`,
  )
}

export interface ListedSession extends Size {
  id: string
  project: string | null
}

/** Few enough that a batch's objects die young, which is the cheap way to be collected. */
const BATCH = { requests: 3000, sessions: 500 }

/** The sessions that the selection touches, in the order in which they were stored, which is the quickest to read. */
export async function listSessions(
  { db, eachRow }: Snapshot,
  selection: Selection,
  changedAfter?: number,
): Promise<ListedSession[]> {
  const { sessionId, sources } = selection
  let selected = db.selectFrom('agentRuns').leftJoin('usageBuckets', 'runId', 'agentRuns.id')
  if (sessionId !== null) selected = selected.where('sessionId', '=', sessionId)
  if (sources !== null) selected = selected.where('source', 'in', sources)
  if (needsRequests(selection)) {
    selected = selected.where('sessionId', 'in', selectUsage(db, selection, { withRuns: true }).select('run.sessionId'))
  }
  if (changedAfter !== undefined) selected = selected.where('sessionId', 'in', sessionsChangedAfter(db, changedAfter))

  const sessions: ListedSession[] = []
  await eachRow<[id: string, project: string | null, runs: number, requests: number]>(
    selected
      .select(({ fn }) => [
        'sessionId',
        'project',
        fn.count('agentRuns.id').distinct().as('runs'),
        sql`coalesce(sum(requests), 0)`.as('requests'),
      ])
      .groupBy(['sessionId', 'project'])
      .orderBy(({ fn }) => fn.min('agentRuns.id')),
    ([id, project, runs, requests]) => sessions.push({ id, project, runs, requests }),
  )
  return sessions
}

/** A session is never split, so one that is larger than a batch makes its own. */
export function inBatches(sessions: readonly ListedSession[]): ListedSession[][] {
  const batches: ListedSession[][] = []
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
