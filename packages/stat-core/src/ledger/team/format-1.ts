// A reader may not migrate, and must not have to wait for a push that does.

import {
  CamelCasePlugin,
  type CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from 'kysely'
import type { TeamSchema } from './schema.ts'

/** What the migration would make. Columns are named, since a push may add to the view while a report runs. */
const STAND_INS = `
  agent_runs as not materialized (
    select id, origin_id, session_id, agent_id, agent, description, parent_agent_id, workflow, started_at, ended_at,
      project, lane, 'claude-code'::label as source, null::text as tags
    from interkit.agent_runs),
  prompts (id, run_id, origin_id, evidence, opened_at, at) as not materialized (
    select null::label, 0::bigint, 0, 0::smallint, 0::bigint, 0::bigint where false),
  omissions (id, run_id, origin_id, evidence, opened_at, at, requests) as not materialized (
    select null::label, 0::bigint, 0, 0::smallint, 0::bigint, 0::bigint, 0 where false),
  pull_requests (session_id, repository, number, at) as not materialized (
    select null::label, null::label, 0::bigint, 0::bigint where false),
  worktrees (session_id, at, path, branch, entered_from) as not materialized (
    select null::label, 0::bigint, null::label, null::label, null::label where false)`

/** A table as it is written in SQL that no compiler sees. */
export function tableInFormatOne(name: string): string {
  return STAND_INS.includes(`\n  ${name} `) ? `(with ${STAND_INS} select * from ${name})` : `interkit.${name}`
}

/** A compiler sees each whole statement once, raw SQL included. A plugin would also see every subquery. */
class StandInCompiler extends PostgresQueryCompiler {
  protected override getSql(): string {
    return super
      .getSql()
      .replace(/^\s*(?:(with(?:\s+recursive)?)\s|(?=select\b|\())/i, (_, opening?: string) =>
        opening === undefined ? `with ${STAND_INS} ` : `${opening} ${STAND_INS}, `,
      )
  }
}

/** Makes a transaction on a database of format 1 answer queries that were written for the current one. */
export function asCurrentFormat(transaction: Kysely<TeamSchema>): Kysely<TeamSchema> {
  const plain = transaction.withoutPlugins()
  const connection: DatabaseConnection = {
    executeQuery: <TRow>(query: CompiledQuery) => plain.executeQuery(query as CompiledQuery<TRow>),
    streamQuery: <TRow>(query: CompiledQuery, chunkSize = 1) =>
      plain.getExecutor().stream(query as CompiledQuery<TRow>, chunkSize),
  }
  return new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new StandInCompiler(),
    },
    plugins: [new CamelCasePlugin({ underscoreBeforeDigits: true })],
  })
}
