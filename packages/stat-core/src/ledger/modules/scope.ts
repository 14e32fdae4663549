import type { Kysely } from 'kysely'
import { EVERYTHING } from '../../analysis/history.ts'
import { type Filter, resolveScope } from '../../analysis/scope.ts'
import { resolveEdge } from '../../time/window.ts'
import type { LedgerContext } from '../query/history.ts'
import { selectUsage } from '../query/select.ts'
import type { ModuleScope } from './module.ts'

export async function resolveModuleScope<TTables>(
  context: LedgerContext,
  filter: Filter,
): Promise<ModuleScope<TTables>> {
  const scope = await resolveScope(context, filter)
  const { db, eachRow } = context
  const { now, calendar, from, to, sessionId, bead, sources, projects, models, branch, agents, tags } = scope
  const sessions =
    (sources ?? projects ?? models ?? branch ?? agents ?? tags) === null
      ? null
      : selectUsage(db, { ...EVERYTHING, sources, projects, models, branch, agents, tags }, { withRuns: true })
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
