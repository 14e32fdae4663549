import { sql } from 'kysely'
import type { Attempt } from '../../analysis/tools/attempts.ts'
import { attemptsInOrder } from '../../analysis/tools/calls.ts'
import { faultRateOf, outcomesOf } from '../../analysis/tools/outcomes.ts'
import { categoryOf, suffersFromScale } from '../../analysis/tools/tools.ts'
import { loadSessions } from '../../ledger/query/sessions.ts'
import { MAIN } from '../../model/facts.ts'
import { shownOf } from '../../model/kept-text.ts'
import type { Session } from '../../model/session.ts'
import type { ContextChange } from '../../model/work.ts'
import { groupBy } from '../../support/collections.ts'
import { inputSummaryOf } from '../kept-event.ts'
import type { InterstatScope } from '../tables.ts'
import { inLedgerTerms, type RowFilter } from './selection.ts'

/** The columns of interstat's `tool_selection_events`, but for `id`. */
export interface ToolEventColumns {
  timestamp: string
  session_id: string
  seq: number
  tool_name: string
  tool_input_summary: string | null
  outcome: 'success' | 'failure'
  error_message: string | null
  failure_category: string | null
  failure_signals: string | null
  preceding_tool: string | null
  retry_of_seq: number | null
  bead_id: string
  phase: string
}

/** A finished tool call of the ledger, as a row of `tool_selection_events`. */
export interface ToolEventRow extends ToolEventColumns {
  /** The `tool_use` id. */
  key: string
}

type TimelineOf = (sessionId: string, agentId: string | null) => readonly ContextChange[]

export async function loadToolEvents(scope: InterstatScope, selection: RowFilter): Promise<ToolEventRow[]> {
  const sessions = await loadSessions(...inLedgerTerms(scope, selection), selection.changedAfter)
  const timelineOf = await loadTimelines(scope, sessions)
  return sessions.flatMap((session) => eventsOf(session, timelineOf))
}

/** A call has the bead and phase of the request that made it. */
async function loadTimelines({ db }: InterstatScope, sessions: readonly Session[]): Promise<TimelineOf> {
  const ids = JSON.stringify(sessions.map(({ id }) => id))
  const attributed = db
    .selectFrom('usageBuckets')
    .select('runId')
    .where((eb) => eb.or([eb('bead', 'is not', null), eb('phase', 'is not', null)]))
  const requests = await db
    .selectFrom('agentRuns as run')
    .innerJoin('requests', 'requests.runId', 'run.id')
    .select(['sessionId', 'agentId', 'requests.startedAt as at', 'bead', 'phase'])
    .where('run.id', 'in', attributed)
    .where('sessionId', 'in', sql<string>`(select value from json_each(${ids}))`)
    .orderBy('requests.startedAt')
    .execute()
  const byRun = groupBy(requests, ({ sessionId, agentId }) => `${sessionId}/${agentId}`)
  return (sessionId, agentId) => byRun.get(`${sessionId}/${agentId ?? MAIN}`) ?? []
}

function eventsOf(session: Session, timelineOf: TimelineOf): ToolEventRow[] {
  const attempts = attemptsInOrder(session)
  const sequence = new Map<Attempt | null, number>(attempts.map(({ attempt }, index) => [attempt, index + 1]))
  const calls = attempts.map(({ attempt }) => attempt.call)
  const isAtScale = suffersFromScale(new Set(calls.map(({ tool }) => tool)).size, faultRateOf(outcomesOf(calls)))

  return attempts.flatMap(({ attempt, agentId }, index): ToolEventRow | [] => {
    const { call, failureClass } = attempt
    if (call.endedAt === null && failureClass === null) return []
    const context = timelineOf(session.id, agentId).findLast(({ at }) => at <= call.at)
    return {
      key: call.id as string,
      timestamp: new Date(call.at).toISOString(),
      session_id: session.id,
      seq: index + 1,
      tool_name: call.tool,
      tool_input_summary: inputSummaryOf(call.filePath),
      outcome: failureClass === null ? 'success' : 'failure',
      error_message: shownOf(call.error?.text ?? null),
      failure_category: failureClass && categoryOf(failureClass, isAtScale),
      failure_signals: failureClass && JSON.stringify({ signal: failureClass }),
      preceding_tool: attempt.precedingTool,
      retry_of_seq: sequence.get(attempt.retryOf) ?? null,
      bead_id: context?.bead ?? '',
      phase: context?.phase ?? '',
    }
  })
}
