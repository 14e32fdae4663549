import type { Kysely } from 'kysely'
import { resolveEdge } from '../../time/window.ts'
import { type Filter, type QueryContext, resolveScope, unfiltered } from '../query/scope.ts'
import { usageIn } from '../query/select.ts'
import type { ModuleScope } from './module.ts'

export async function resolveModuleScope<TTables>(
  context: QueryContext,
  filter: Filter,
): Promise<ModuleScope<TTables>> {
  const scope = await resolveScope(context, filter)
  const { db, eachRow, now, calendar, from, to, sessionId, bead, projects, models } = scope
  const sessions =
    projects === null && models === null
      ? null
      : usageIn({ ...unfiltered(scope), projects, models }, { withRuns: true })
          .select('run.sessionId')
          .$asScalar()
  return {
    engine: context.engine,
    db: db as unknown as Kysely<TTables>,
    eachRow,
    book: context.book,
    now,
    timezone: calendar.timezone,
    from,
    to,
    sessionId,
    bead,
    sessions,
    startOf: (date, name) => resolveEdge(name, date, calendar, now),
  }
}
