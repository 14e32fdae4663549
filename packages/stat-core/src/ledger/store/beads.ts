import type { ContextEntry } from '../../journal/entries.ts'
import { MAIN } from '../../model/facts.ts'
import { branchReader, type ContextChange, contextAt, type WorkContext } from '../../model/work.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import type { Connection } from '../database/driver.ts'
import type { BucketStore } from './buckets.ts'
import { readSetting } from './settings.ts'

/** What one run worked on, known from elsewhere. It holds where the session's timeline says nothing. */
export interface PinnedContext extends WorkContext {
  agentId: string
}

interface Run {
  id: number
  agentId: string
  parentAgentId: string | null
  dispatchedAt: number | null
}

interface Request extends WorkContext {
  rowid: number
  runId: number
  at: number
  startedAt: number
  branch: string | null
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
    const runsOf = all<Run>(`
      select run.id, agent_id as agentId, parent_agent_id as parentAgentId, dispatch.at as dispatchedAt
      from agent_runs as run left join tool_calls as dispatch on dispatch.id = run.dispatch_id where session_id = ?`)
    const requestsOf = all<Request>(`
      select rowid, run_id as runId, at, started_at as startedAt, branch, bead, phase from requests
      where run_id in (select id from runs where session_id = ?) order by started_at`)
    const update = this.#connection.prepare('update requests set bead = ?, phase = ? where rowid = ?')
    const beadOfBranch = branchReader(this.#pattern)

    for (const sessionId of sessions) {
      const requests = requestsOf(sessionId)
      const contextOf = attributor(timelineOf(sessionId), pinsOf(sessionId), runsOf(sessionId), requests, beadOfBranch)
      for (const request of requests) {
        const { bead, phase } = contextOf(request)
        if (bead === request.bead && phase === request.phase) continue
        update.run(bead, phase, request.rowid)
        this.#buckets.touch(sessionId, request.runId, request.at)
      }
    }
  }
}

/** The main thread follows the timeline. A subagent keeps what held when the main thread dispatched it or its ancestor. */
function attributor(
  timeline: ContextChange[],
  pins: PinnedContext[],
  runs: Run[],
  requests: Request[],
  beadOfBranch: (branch: string | null) => string | null,
): (request: Request) => WorkContext {
  const byId = new Map(runs.map((run) => [run.id, run]))
  const byAgentId = new Map(runs.map((run) => [run.agentId, run]))
  const requestsByRun = groupBy(requests, ({ runId }) => runId)
  const mainId = byAgentId.get(MAIN)?.id
  const kept = new Map<number, WorkContext>()
  const pinned = new Map(pins.map((pin) => [byAgentId.get(pin.agentId)?.id, pin]))

  function contextOf(runId: number, at: number, branch: string | null): WorkContext {
    const pin = pinned.get(runId)
    const { bead, phase } = contextAt(timeline, at, pin?.bead ?? beadOfBranch(branch))
    return { bead, phase: phase ?? (pin?.bead === bead ? pin.phase : null) }
  }

  function atDispatch(request: Request): WorkContext {
    const lineage = new Set<Run>()
    for (let run = byId.get(request.runId); run && run.id !== mainId && !lineage.has(run); ) {
      lineage.add(run)
      run = byAgentId.get(run.parentAgentId ?? MAIN)
    }
    const eldest = [...lineage].at(-1)
    const at = eldest?.dispatchedAt ?? requestsByRun.get(eldest?.id ?? -1)?.[0]?.startedAt ?? request.startedAt
    const dispatcher = requestsByRun.get(mainId ?? -1)?.findLast(({ startedAt }) => startedAt <= at)
    return contextOf(request.runId, at, (dispatcher ?? request).branch)
  }

  return (request) =>
    request.runId === mainId
      ? contextOf(request.runId, request.startedAt, request.branch)
      : getOrAdd(kept, request.runId, () => atDispatch(request))
}
