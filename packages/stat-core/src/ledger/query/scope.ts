import type { Compilable, Kysely } from 'kysely'
import { isOfFamily } from '../../pricing/model-name.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { InterkitError } from '../../support/error.ts'
import { folderOf } from '../../support/text.ts'
import { type Calendar, createCalendar } from '../../time/calendar.ts'
import { resolveWindow, type Window } from '../../time/window.ts'
import type { Schema } from '../database/schema.ts'

/** Narrows a query. Without any, it covers all history. */
export interface Filter {
  /** The first day (`2026-06-01`, `20260601`, or `7d` for the last seven), or an instant. */
  since?: string | Date
  /** The last day, or an instant, which is itself left out. */
  until?: string | Date
  /** An IANA name. It decides where days begin. */
  timezone?: string
  /** A project's path, or the last folders of it. */
  project?: string
  /** Any spelling of a model's id, or a family such as `opus`. */
  model?: string
  /** A session's id, or enough of its start. */
  session?: string
  bead?: string
}

/** Visits rows as arrays in the order of their columns, which is several times faster for many rows. */
export type RowVisitor = <TRow extends unknown[]>(query: Compilable, visit: (row: TRow) => void) => Promise<void>

/** A machine's ledger is SQLite, and a team's is PostgreSQL. */
export type Engine = 'sqlite' | 'postgres'

export interface QueryContext {
  engine: Engine
  db: Kysely<Schema>
  eachRow: RowVisitor
  book: PriceBook
  now: number
  /** For filters that name none. */
  timezone: string | undefined
}

/** A filter in the database's own terms. `null` means any. */
export interface Scope extends Window {
  engine: Engine
  db: Kysely<Schema>
  eachRow: RowVisitor
  book: PriceBook
  calendar: Calendar
  now: number
  projects: string[] | null
  models: string[] | null
  sessionId: string | null
  bead: string | null
}

export async function resolveScope(context: QueryContext, filter: Filter): Promise<Scope> {
  const { engine, db, eachRow, book, now, timezone } = context
  for (const name of ['project', 'model', 'session', 'bead'] as const) {
    if (filter[name]?.trim() === '')
      throw new InterkitError('INVALID_INPUT', `"${name}" is empty. Give a value or leave it out.`)
  }
  const calendar = createCalendar(filter.timezone ?? timezone)
  return {
    engine,
    db,
    eachRow,
    book,
    calendar,
    now,
    ...resolveWindow(filter, calendar, now),
    projects: filter.project === undefined ? null : await findProjects(context, filter.project),
    models: filter.model === undefined ? null : await findModels(db, book, filter.model),
    sessionId: filter.session === undefined ? null : await findSession(db, filter.session),
    bead: filter.bead ?? null,
  }
}

export function unfiltered(scope: Scope): Scope {
  return { ...scope, from: null, to: null, projects: null, models: null, sessionId: null, bead: null }
}

async function findProjects({ db, engine }: QueryContext, path: string): Promise<string[]> {
  // A team knows projects by their folder's name alone.
  const wanted = engine === 'postgres' ? folderOf(path) : path
  const rows = await db.selectFrom('sessions').select('project').distinct().where('project', 'is not', null).execute()
  const known = rows.map((row) => row.project)
  if (known.includes(wanted)) return [wanted]
  const tidy = (path: string) =>
    `/${path}`
      .replace(/[\\/]+/g, '/')
      .replace(/\/$/, '')
      .toLowerCase()
  const matches = known.filter((project) => tidy(project).endsWith(tidy(wanted)))
  return matches.length > 0 ? matches : [wanted]
}

async function findModels(db: Kysely<Schema>, book: PriceBook, wanted: string): Promise<string[]> {
  const used = await db.selectFrom('usageBuckets').select('model').distinct().execute()
  const isWanted = (model: string) =>
    model.toLowerCase() === book.modelId(wanted).toLowerCase() || isOfFamily(model, wanted)
  return [wanted, ...book.search(wanted).map(({ id }) => id), ...used.map(({ model }) => model).filter(isWanted)]
}

/** The one session that starts with this prefix. If none does, the prefix itself, which then matches nothing. */
async function findSession(db: Kysely<Schema>, prefix: string): Promise<string> {
  const rows = await db
    .selectFrom('agentRuns')
    .select('sessionId')
    .distinct()
    .where(({ eb, fn, lit }) =>
      eb(fn('lower', [fn('substr', ['sessionId', lit(1), lit(prefix.length)])]), '=', prefix.toLowerCase()),
    )
    .orderBy('sessionId')
    .execute()
  const ids = rows.map((row) => row.sessionId)
  if (ids.length <= 1 || ids.includes(prefix)) return ids.includes(prefix) ? prefix : (ids[0] ?? prefix)
  const some = ids.slice(0, 3).join(', ') + (ids.length > 3 ? ', …' : '')
  throw new InterkitError(
    'INVALID_INPUT',
    `${ids.length} sessions start with "${prefix}": ${some}. Give more of the id.`,
  )
}
