// What `ledger.query` promises. Columns may be added; none is renamed, removed or given another meaning.

import type { Kysely } from 'kysely'
import type { Lane } from '../../model/session.ts'
import type { FailureClass, FailureKind } from '../../model/tools.ts'
import type { Usage } from '../../pricing/usage.ts'

/** Who did something, where and when. Both times are `null` if the transcript has none. */
interface Occasion {
  sessionId: string
  source: string
  project: string | null
  worktree: string | null
  lane: Lane
  /** The subagent's type, or `main`. */
  agent: string
  /** `null` on the main thread. */
  agentId: string | null
  /** In ISO 8601 and UTC, so it sorts and compares as text. */
  at: string | null
  /** As `2026-06-01`, in the ledger's time zone. */
  day: string | null
}

/** A request. One that a second model took part in has a row for each model, so count by adding up `requests`. */
interface RequestView extends Occasion, Omit<Usage, 'costUsd'> {
  id: string
  model: string
  branch: string | null
  skill: string | null
  bead: string | null
  phase: string | null
  /** Only a team knows this, and `machine`. */
  user: string | null
  machine: string | null
  /** `null` without a price. */
  costUsd: number | null
}

interface ToolCallView extends Occasion {
  id: string
  tool: string
  /** `pending` if no result was ever written. */
  outcome: 'success' | 'pending' | FailureKind
  failureClass: FailureClass | null
  durationMs: number | null
  resultBytes: number
}

/** A session with its subagents. Its cost leaves out `unpricedRequests`. */
interface SessionView extends Usage {
  id: string
  source: string
  /** Where it ended. */
  project: string | null
  firstRequestAt: string | null
  lastRequestAt: string | null
}

/** What every ledger has for `query`. Modules add their own. */
export interface LedgerViews {
  requests: RequestView
  /** When a person asked something. The words are not kept. */
  prompts: Occasion & { id: string }
  toolCalls: ToolCallView
  sessions: SessionView
  /** A session's tags, which hold for all of its requests. */
  tags: { sessionId: string; name: string; value: string }
}

/** The part of Kysely that reads. */
export type ViewReader<TViews = LedgerViews> = Pick<
  Kysely<TViews>,
  'selectFrom' | 'selectNoFrom' | 'with' | 'withRecursive' | 'fn' | 'dynamic' | 'getExecutor'
>

/** A module's view, with rows of `TRow`. */
export interface View<TRow = unknown> {
  /** One `select` that both SQLite and PostgreSQL take. Its columns are named as `TRow` has them, in double quotes. */
  select(sql: ViewSql): string
  /** Only carries the type. */
  row?: TRow
}

/** Writes the SQL that differs between the engines. */
export interface ViewSql {
  /** A stored table, which a view of the same name would otherwise hide. */
  table(name: string): string
  /** From milliseconds to ISO 8601. */
  time(expression: string): string
  /** From milliseconds to the day in the ledger's time zone. */
  day(expression: string): string
  /** A number that divides without losing its fraction. */
  number(expression: string): string
}
