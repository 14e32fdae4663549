import {
  type ContextChange,
  type ContextEntry,
  contextReader,
  type PinnedContext,
  type RequestStart,
  type RunOrigin,
  type WorkContext,
} from '../../model/work.ts'
import type { Connection } from '../database/driver.ts'
import type { BucketStore } from './buckets.ts'
import { readSetting } from './settings.ts'

interface Request extends WorkContext, RequestStart {
  rowid: number
  runId: number
  at: number
}

/** Gives requests their bead and phase. They follow from what is stored, so the order of arrival plays no part. */
export class BeadStore {
  readonly #connection: Connection
  readonly #buckets: BucketStore
  readonly #pattern: string
  readonly #changed = new Set<string>()

  constructor(connection: Connection, buckets: BucketStore) {
    this.#connection = connection
    this.#buckets = buckets
    this.#pattern = readSetting(connection, 'bead-pattern') ?? ''
  }

  add({ sessionId, at, bead, phase }: ContextEntry): void {
    this.#connection
      .prepare('replace into contexts (session_id, at, bead, phase) values (?, ?, ?, ?)')
      .run(sessionId, at, bead, phase)
    this.#changed.add(sessionId)
  }

  pin(sessionId: string, pins: readonly PinnedContext[]): void {
    const removed = this.#connection.prepare('delete from pinned_contexts where session_id = ?').run(sessionId).changes
    const insert = this.#connection.prepare('insert into pinned_contexts values (?, ?, ?, ?)')
    for (const { agentId, bead, phase } of pins) insert.run(sessionId, agentId, bead, phase)
    if (removed > 0 || pins.length > 0) this.#changed.add(sessionId)
  }

  touchAll(): void {
    for (const id of this.#connection.prepare('select distinct session_id from runs').pluck().all())
      this.#changed.add(id as string)
  }

  refresh(touched: ReadonlySet<string>): void {
    const withContext = this.#connection.prepare(`
      select value from json_each(?)
      where exists (select 1 from contexts where session_id = value)
        or exists (select 1 from pinned_contexts where session_id = value)`)
    const due = this.#pattern ? touched : (withContext.pluck().all(JSON.stringify([...touched])) as string[])
    const sessions = new Set([...this.#changed, ...due])
    if (sessions.size === 0) return

    const all = <TRow>(sql: string) => {
      const statement = this.#connection.prepare(sql)
      return (sessionId: string) => statement.all(sessionId) as TRow[]
    }
    const timelineOf = all<ContextChange>('select at, bead, phase from contexts where session_id = ? order by at')
    const pinsOf = all<PinnedContext>(
      'select agent_id as agentId, bead, phase from pinned_contexts where session_id = ?',
    )
    const runsOf = all<RunOrigin>(`
      select agent_id as agentId, parent_agent_id as parentAgentId, dispatch.at as dispatchedAt
      from agent_runs as run left join tool_calls as dispatch on dispatch.id = run.dispatch_id where session_id = ?`)
    const requestsOf = all<Request>(`
      select requests.rowid, run_id as runId, agent_id as agentId, at, requests.started_at as startedAt, branch, bead, phase
      from runs join requests on run_id = runs.id where session_id = ?`)
    const update = this.#connection.prepare('update requests set bead = ?, phase = ? where rowid = ?')

    for (const sessionId of sessions) {
      const requests = requestsOf(sessionId)
      const contextOf = contextReader({
        runs: runsOf(sessionId),
        requests,
        timeline: timelineOf(sessionId),
        pins: pinsOf(sessionId),
        beadPattern: this.#pattern,
      })
      for (const request of requests) {
        const { bead, phase } = contextOf(request)
        if (bead === request.bead && phase === request.phase) continue
        update.run(bead, phase, request.rowid)
        this.#buckets.touch(sessionId, request.runId, request.at)
      }
    }
  }
}
