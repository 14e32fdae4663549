// The way back from rows to the facts that they were written from.

import type { ClientTotalFact, CompactionFact, Facts, OmissionFact, PromptFact, RunFact } from '../../model/facts.ts'
import { keptRun } from '../../model/kept-text.ts'
import type { ContextEntry } from '../../model/work.ts'
import { groupBy } from '../../support/collections.ts'
import type { Connection } from '../database/driver.ts'
import type { RequestRow, ToolCallRow } from '../database/schema.ts'
import { REQUEST_KEYS, requestOf } from './requests.ts'
import {
  COMPACTIONS,
  OMISSIONS,
  ownedTable,
  PROMPTS,
  PULL_REQUEST,
  RUN_KEYS,
  RunStore,
  SESSION,
  WORKTREE,
} from './runs.ts'
import { Table } from './table.ts'
import { TOOL_CALL_KEYS, toolCallOf } from './tool-calls.ts'

/** Conditions that take a JSON list of sessions' ids. */
export const LISTED = 'in (select value from json_each(?))'
export const OF_SESSIONS = `session_id ${LISTED}`
export const OF_THEIR_RUNS = `run_id in (select id from runs where ${OF_SESSIONS})`

export type StoredFacts = Facts & { contexts: ContextEntry[] }

/** Few enough that their facts fit in memory together. */
const AT_ONCE = { requests: 10_000, sessions: 500 }

/** Every session that any row names, with its number of requests. */
export function storedSessions(connection: Connection): Map<string, number> {
  const named = ['contexts', 'cost_states', 'pull_requests', 'worktrees'].map(
    (table) => `select session_id, 0 from ${table}`,
  )
  const rows = connection.prepare(`
    select id, coalesce(sum(requests), 0) from (
      select session_id as id, requests from runs left join usage_buckets on run_id = runs.id
      union all select id, 0 from sessions union all ${named.join(' union all ')})
    group by id`)
  return new Map(rows.raw().all() as [string, number][])
}

/** Splits sessions into lists whose facts can be read together. */
export function inPortions(sessions: Iterable<[id: string, requests: number]>): string[][] {
  const portions: string[][] = []
  let room = 0
  for (const [id, requests] of sessions) {
    const last = portions.at(-1)
    if (last !== undefined && requests <= room && last.length < AT_ONCE.sessions) {
      last.push(id)
    } else {
      portions.push([id])
      room = AT_ONCE.requests
    }
    room -= requests
  }
  return portions
}

/** All that is stored of some sessions. */
export function readFacts(connection: Connection, sessionIds: readonly string[]): StoredFacts {
  const ids = JSON.stringify(sessionIds)
  const runs = new RunStore(connection)
  const rows = <TRow>(name: string, keys: readonly (keyof TRow & string)[], condition = OF_SESSIONS) =>
    new Table<TRow>(connection, name, keys).where(condition)(ids)
  const owned = <TFact extends CompactionFact | PromptFact>(kind: Parameters<typeof ownedTable<TFact>>[2]) => {
    const { table, toFact } = ownedTable(connection, runs, kind)
    return table.where(OF_THEIR_RUNS)(ids).map(toFact)
  }
  const parts = rows<RequestRow>('requests', REQUEST_KEYS, `${OF_THEIR_RUNS} order by part`)
  return {
    sessions: rows('sessions', [...SESSION.key, ...SESSION.rest], `id ${LISTED}`),
    runs: rows<RunFact>('runs', RUN_KEYS).map(keptRun),
    requests: [...groupBy(parts, ({ key }) => key).values()].flatMap((own) => requestOf(own, runs) ?? []),
    toolCalls: rows<ToolCallRow>('tool_calls', TOOL_CALL_KEYS, OF_THEIR_RUNS).map((row) => toolCallOf(row, runs)),
    prompts: owned<PromptFact>(PROMPTS),
    omissions: owned<OmissionFact>(OMISSIONS),
    // They are an account's, and no session's.
    limits: [],
    compactions: owned<CompactionFact>(COMPACTIONS),
    pullRequests: rows('pull_requests', [...PULL_REQUEST.key, ...PULL_REQUEST.rest]),
    worktrees: rows('worktrees', [...WORKTREE.key, ...WORKTREE.rest]),
    clientTotals: rows<{ fact: string }>('cost_states', ['fact']).map(
      ({ fact }) => JSON.parse(fact) as ClientTotalFact,
    ),
    contexts: rows<ContextEntry>('contexts', ['sessionId', 'at', 'bead', 'phase']),
  }
}

/** The results whose call has not been seen, which so belong to no session yet. */
export function readLoneResults(connection: Connection): StoredFacts {
  const runs = new RunStore(connection)
  const rows = new Table<ToolCallRow>(connection, 'tool_calls', TOOL_CALL_KEYS).where('run_id is null')()
  return { ...readFacts(connection, []), toolCalls: rows.map((row) => toolCallOf(row, runs)) }
}

/** What a person would count. Sessions are those with a request, as in a ledger's status. */
export interface HistoryCounts {
  sessions: number
  requests: number
  prompts: number
  toolCalls: number
}

/** Of some sessions, or of all. */
export function countHistory(connection: Connection, sessionIds?: readonly string[]): HistoryCounts {
  const runs = `select id, session_id from runs ${sessionIds === undefined ? '' : `where ${OF_SESSIONS}`}`
  const counts = connection.prepare(`
    with run as (${runs})
    select count(distinct session_id) as sessions, coalesce(sum(requests), 0) as requests,
      (select count(*) from run join prompts on run_id = run.id) as prompts,
      (select count(*) from run join tool_calls on run_id = run.id) as toolCalls
    from run join requests on run_id = run.id`)
  return (sessionIds === undefined ? counts.get() : counts.get(JSON.stringify(sessionIds))) as HistoryCounts
}
