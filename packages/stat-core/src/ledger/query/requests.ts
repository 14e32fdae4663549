// Single requests, for the outlets that put them in others' shapes.

import { EVERYTHING, type Selection } from '../../analysis/history.ts'
import { ownersIn } from '../../analysis/prompts/prompt-costs.ts'
import { type Run, runsOf } from '../../model/session.ts'
import { readModes } from '../../model/tokens.ts'
import { MEASURE_KEYS, type Measures, toUsage, type Usage } from '../../pricing/usage.ts'
import { groupBy } from '../../support/collections.ts'
import type { LedgerContext } from './history.ts'
import { isAmong, type Snapshot, selectUsage, type UsageQuery } from './select.ts'
import type { ListedSession } from './session-list.ts'
import { loadBatch } from './sessions.ts'

/** One model's share of a request. The first has `requests: 1`. Times are milliseconds, and 0 without a date. */
export interface RequestShare extends Usage {
  id: string
  source: string
  sessionId: string
  agentId: string
  /** Where its session started. */
  folder: string | null
  startedAt: number
  at: number
  /** As the transcript spells it. */
  modelName: string
  requestedModel: string | null
  isFast: boolean
}

/** A request, with whose it was. `agents` go from the main thread down to the one that made it. */
export interface TracedRequest {
  shares: [RequestShare, ...RequestShare[]]
  project: string | null
  prompt: { id: string; at: number } | null
  agents: Pick<Run, 'agentId' | 'agent'>[]
}

const COLUMNS = {
  id: 'usage.key',
  source: 'run.source',
  sessionId: 'run.sessionId',
  agentId: 'run.agentId',
  folder: 'run.project',
  startedAt: 'usage.startedAt',
  at: 'usage.at',
  modelName: 'usage.modelName',
  requestedModel: 'usage.requestedModel',
  modes: 'usage.modes',
  ...Object.fromEntries(MEASURE_KEYS.map((key) => [key, `usage.${key}`])),
}

/** In order of time. */
export function listRequests(snapshot: Snapshot, selection: Selection): Promise<RequestShare[]> {
  return sharesIn(snapshot, selectUsage(snapshot.db, selection, { withRuns: true, byRequest: true }))
}

async function sharesIn({ db, eachRow }: Snapshot, query: UsageQuery): Promise<RequestShare[]> {
  const { ref } = db.dynamic
  const names = Object.keys(COLUMNS)
  const rows = query.select(Object.values(COLUMNS).map((column) => ref(column)))
  const shares: RequestShare[] = []
  await eachRow(rows.orderBy('usage.at').orderBy(ref('usage.key')).orderBy(ref('usage.part')), (values) => {
    const row = {} as Omit<RequestShare, 'costUsd'> & Measures & { modes: number } & Record<string, unknown>
    for (let index = 0; index < names.length; index++) row[names[index] as string] = values[index]
    const { id, source, sessionId, agentId, folder, startedAt, at, modelName, requestedModel } = row
    const isFast = readModes(row.modes).fast
    const labels = { id, source, sessionId, agentId, folder, startedAt, at, modelName, requestedModel, isFast }
    shares.push(Object.assign(labels, toUsage(row)))
  })
  return shares
}

export async function traceRequests(context: LedgerContext, batch: readonly ListedSession[]): Promise<TracedRequest[]> {
  const all = selectUsage(context.db, EVERYTHING, { withRuns: true, byRequest: true })
  const ids = batch.map(({ id }) => id)
  const byRun = groupBy(
    await sharesIn(context, all.where(isAmong('run.sessionId', ids))),
    ({ sessionId, agentId }) => `${sessionId}\n${agentId}`,
  )
  const projects = await context.history.projects()
  return (await loadBatch(context, EVERYTHING, batch, { withCallIds: false })).flatMap((session) => {
    const ownersOf = ownersIn(session)
    const project = session.project === null ? null : projects.of(session.project).project
    return runsOf(session).flatMap((run) => {
      // In the same order as the run's turns.
      const requests = groupBy(byRun.get(`${session.id}\n${run.agentId ?? ''}`) ?? [], ({ id }) => id)
      const agents = lineageOf(run)
      return [...requests.values()].map((shares, turn) => ({
        shares: shares as TracedRequest['shares'],
        project,
        prompt: session.main.prompts[ownersOf(run)[turn] ?? -1] ?? null,
        agents,
      }))
    })
  })
}

function lineageOf({ parent, agentId, agent }: Run): TracedRequest['agents'] {
  return [...(parent === null ? [] : lineageOf(parent)), { agentId, agent }]
}
