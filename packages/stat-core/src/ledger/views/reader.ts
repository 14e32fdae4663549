// Each of the user's statements takes a turn of its own, so their code may call the ledger in between.

import {
  CompiledQuery,
  type DatabaseConnection,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  SqliteAdapter,
  SqliteQueryCompiler,
} from 'kysely'
import type { RunQuery } from '../../analysis/queries.ts'
import { errorCode, InterkitError } from '../../support/error.ts'
import type { LedgerModule } from '../contract.ts'
import type { LedgerContext } from '../query/history.ts'
import type { Engine } from '../query/select.ts'
import type { ViewReader } from './contract.ts'
import { CORE_VIEWS, lookUpFolders } from './core.ts'
import { ViewWriter } from './writer.ts'

interface Target {
  engine: Engine
  modules: readonly LedgerModule[]
  /** The way to a snapshot that has these modules' tables. */
  queryFor(modules: readonly LedgerModule[]): RunQuery<LedgerContext>
}

const OPENING = /^(?:\s|--.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:(with(?:\s+recursive)?)\b|(?=select\b))/i
const ONLY_READS = 'A query can only read. Start it with "select" or "with", and change nothing in it.'

export async function queryViews<TViews, TResult>(
  target: Target,
  run: (db: ViewReader<TViews>) => Promise<TResult>,
): Promise<TResult> {
  if (typeof run !== 'function') {
    const example = "db => db.selectFrom('requests').selectAll().execute()"
    throw new InterkitError('INVALID_INPUT', `A query is a function, such as ${example}.`)
  }
  const connection: DatabaseConnection = {
    executeQuery: (query) => execute(target, query),
    async *streamQuery(query) {
      yield await execute(target, query)
    },
  }
  const isSqlite = target.engine === 'sqlite'
  const db = new Kysely<TViews>({
    dialect: {
      createAdapter: () => (isSqlite ? new SqliteAdapter() : new PostgresAdapter()),
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => (isSqlite ? new SqliteQueryCompiler() : new PostgresQueryCompiler()),
    },
  })
  return run(db)
}

async function execute<TRow>(target: Target, { sql, parameters }: CompiledQuery): Promise<QueryResult<TRow>> {
  const opening = OPENING.exec(sql)
  if (opening === null) throw new InterkitError('INVALID_INPUT', ONLY_READS)
  const words = new Set(sql.toLowerCase().split(/\W+/))
  const usedOf = <TView>(views: Readonly<Record<string, TView>> = {}) =>
    Object.entries(views).filter(([name]) => words.has(name.toLowerCase()))
  const modules = target.modules.filter(({ views }) => usedOf(views).length > 0)

  return target.queryFor(modules)(async (context) => {
    const writer = new ViewWriter(context, parameters.length)
    const define = (name: string, select: string) =>
      writer.definitions.push(`"${name}" as not materialized (${select})`)
    // With a parameter in it, PostgreSQL takes one statement and no more.
    await lookUpFolders(writer, context)
    for (const [name, select] of usedOf(CORE_VIEWS)) define(name, await select(writer, context))
    for (const [name, view] of modules.flatMap(({ views }) => usedOf(views))) define(name, view.select(writer))

    const [start, ownWith] = opening
    const text = `${ownWith ?? 'with'} ${writer.definitions}${ownWith ? ',' : ''} ${sql.slice(start.length)}`
    // SQLite's parameters go by their place in the text, and PostgreSQL's by number.
    const lists = target.engine === 'sqlite' ? [writer.parameters, parameters] : [parameters, writer.parameters]
    return read<TRow>(context, CompiledQuery.raw(text, lists.flat())).catch((cause) => {
      throw explain(cause, target)
    })
  })
}

/** A team's transaction is read-only already. */
async function read<TRow>({ db, engine }: LedgerContext, query: CompiledQuery): Promise<QueryResult<TRow>> {
  const run = (statement: CompiledQuery) => db.withoutPlugins().executeQuery<TRow>(statement)
  if (engine === 'postgres') return run(query)
  await run(CompiledQuery.raw('pragma query_only = on'))
  return run(query).finally(() => run(CompiledQuery.raw('pragma query_only = off')))
}

/** Sets a fault in the query apart from one in the database, whose remedies would mislead. */
function explain(cause: unknown, { modules }: Target): unknown {
  const code = errorCode(cause)
  if (/^(?:SQLITE_READONLY|25006)$/.test(code)) return new InterkitError('INVALID_INPUT', ONLY_READS, { cause })
  const isRefusedByDriver = cause instanceof RangeError || cause instanceof TypeError
  if (!isRefusedByDriver && !/^(?:SQLITE_ERROR|SQLITE_MISMATCH|(?!42501)(?:0A|2[12]|42)\w{3})$/.test(code)) return cause
  const names = [CORE_VIEWS, ...modules.map(({ views }) => views ?? {})].flatMap(Object.keys)
  return new InterkitError(
    'INVALID_INPUT',
    `The query failed: ${(cause as Error).message}. The views are ${names.join(', ')}. In raw SQL, put names in double quotes, as in "costUsd".`,
    { cause },
  )
}
