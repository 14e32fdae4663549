import { type SessionNode, sessionTree } from '../../analysis/session-tree.ts'
import { sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { InterkitError } from '../../support/error.ts'
import { type Gaps, gapsIn } from './gaps.ts'
import { runsIn } from './runs.ts'
import { type Filter, type QueryContext, resolveScope, unfiltered } from './scope.ts'
import { usageIn } from './select.ts'
import { loadSessions } from './sessions.ts'

/** One whole session. */
export interface SessionReport extends Gaps {
  sessionId: string
  project: string | null
  timezone: string
  totals: Usage
  root: SessionNode
}

export async function querySession(context: QueryContext, filter: Filter): Promise<SessionReport> {
  const asked = await resolveScope(context, filter)
  const latest = await usageIn(asked, { withRuns: true, byRequest: true })
    .select('run.sessionId')
    .orderBy('usage.at', 'desc')
    .orderBy('run.sessionId')
    .limit(1)
    .executeTakeFirst()
  const scope = { ...unfiltered(asked), sessionId: latest?.sessionId ?? null }
  const [session] = latest === undefined ? [] : await loadSessions(scope)
  if (session === undefined) {
    const which = filter.session === undefined ? '' : ` "${filter.session}"`
    throw new InterkitError('INVALID_INPUT', `No session${which} matches. \`interkit usage --by session\` lists them.`)
  }

  const totals = sumMeasures(await runsIn(scope))
  return {
    sessionId: session.id,
    project: session.project,
    timezone: scope.calendar.timezone,
    totals: toUsage(totals),
    ...(await gapsIn(scope, totals)),
    root: sessionTree(session),
  }
}
