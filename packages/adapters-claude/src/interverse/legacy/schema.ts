import type { Connection } from '@interkit/stat-core/ledger'

const CONTEXT = { bead_id: "text default ''", phase: "text default ''" }

/** interstat's tables. Each also has an `id` that is never used twice. */
const OLD_TABLES = {
  agent_runs: {
    timestamp: 'text not null',
    session_id: 'text not null',
    agent_name: 'text not null',
    invocation_id: 'text',
    subagent_type: 'text',
    description: 'text',
    wall_clock_ms: 'integer',
    result_length: 'integer',
    input_tokens: 'integer',
    output_tokens: 'integer',
    cache_read_tokens: 'integer',
    cache_creation_tokens: 'integer',
    total_tokens: 'integer',
    model: 'text',
    parsed_at: 'text',
    ...CONTEXT,
  },
  tool_selection_events: {
    timestamp: 'text not null',
    session_id: 'text not null',
    seq: 'integer not null default 0',
    tool_name: 'text not null',
    tool_input_summary: 'text',
    outcome: "text not null default 'success'",
    error_message: 'text',
    failure_category: 'text',
    failure_signals: 'text',
    preceding_tool: 'text',
    retry_of_seq: 'integer',
    ...CONTEXT,
  },
  // interfer inserts into it, and never creates it.
  local_routing_shadow: {
    timestamp: 'text not null',
    session_id: "text not null default ''",
    bead_id: "text not null default ''",
    cascade_decision: 'text not null',
    confidence: 'real not null default 0.0',
    local_model: 'text not null',
    local_tokens: 'integer not null default 0',
    cloud_model: "text not null default ''",
    cloud_tokens_est: 'integer not null default 0',
    local_cost_usd: 'real not null default 0.0',
    cloud_cost_usd: 'real not null default 0.0',
    hypothetical_savings_usd: 'real not null default 0.0',
    probe_time_s: 'real not null default 0.0',
    models_tried: "text not null default ''",
    escalation_count: 'integer not null default 0',
  },
}

/** The list of interkit's rows, by which the import skips them, and two indexes under interstat's names. */
const ADDITIONS = `
  create table if not exists interkit_rows (
    table_name text not null,
    id integer not null,
    key text not null,
    primary key (table_name, id),
    unique (table_name, key)
  );
  create index if not exists idx_agent_runs_session on agent_runs (session_id);
  create index if not exists idx_tse_session on tool_selection_events (session_id);`

export type OldTable = keyof typeof OLD_TABLES

/** Adds the tables and columns that a new or an early database lacks. */
export function completeSchema(connection: Connection): void {
  for (const [table, types] of Object.entries(OLD_TABLES)) {
    const present = columnsOf(connection, table)
    const missing = Object.entries(types).flatMap(([name, type]) => (present.includes(name) ? [] : `${name} ${type}`))
    if (present.length === 0)
      connection.exec(`create table ${table} (id integer primary key autoincrement, ${missing})`)
    else for (const column of missing) connection.exec(`alter table ${table} add column ${column}`)
  }
  connection.exec(ADDITIONS)
}

export function standardColumns(table: OldTable): string[] {
  return Object.keys(OLD_TABLES[table])
}

/** None, if there is no such table. */
export function columnsOf(connection: Connection, table: string): string[] {
  return connection.prepare('select name from pragma_table_info(?)').pluck().all(table) as string[]
}

export function isMirrored(connection: Connection): boolean {
  return columnsOf(connection, 'interkit_rows').length > 0
}

/** Whether interstat's tables are all that the database has, and they have no rows. */
export function isUnused(connection: Connection): boolean {
  const tables = connection
    .prepare("select name from sqlite_schema where type = 'table' and name not like 'sqlite_%'")
    .pluck()
    .all() as string[]
  return tables.every(
    (table) => table in OLD_TABLES && connection.prepare(`select 1 from ${table}`).get() === undefined,
  )
}
