import { type SqlBool, sql } from 'kysely'
import type { Run, Session } from '../../analysis/model.ts'
import { groupBy } from '../../support/collections.ts'
import { compareText } from '../../support/compare.ts'
import { MAIN } from '../../transcript/facts.ts'
import { checkFitsInMemory } from './memory.ts'
import type { Scope } from './scope.ts'
import { sessionsChangedAfter, usageIn } from './select.ts'
import { loadCalls, loadTurns } from './turns-and-calls.ts'

type Text = string | null
type RunRow = [
  id: number,
  sessionId: string,
  agentId: string,
  project: Text,
  agent: string,
  description: Text,
  workflow: Text,
  startedAt: number | null,
  parentAgentId: Text,
]

interface Member {
  run: Run
  project: Text
  parentAgentId: Text
}

interface Selection {
  /** Only sessions in which a subagent ran, and only the subagents' calls. */
  withSubagents?: boolean
  /** The calls' ids take long to load and only a listing shows them. */
  withCallIds?: boolean
  /** Only sessions that changed after this revision. */
  changedAfter?: number
}

/** The sessions that the scope touches, whole, with each request and call marked as inside it or not. */
export async function loadSessions(
  scope: Scope,
  { withSubagents = false, withCallIds = false, changedAfter }: Selection = {},
): Promise<Session[]> {
  const { db, from, to, projects, models, sessionId, bead } = scope
  let selected = db.selectFrom('agentRuns')
  if (sessionId !== null) selected = selected.where('sessionId', '=', sessionId)
  if ([from, to, projects, models, bead].some((part) => part !== null)) {
    selected = selected.where('sessionId', 'in', usageIn(scope, { withRuns: true }).select('run.sessionId'))
  }
  if (changedAfter !== undefined) selected = selected.where('sessionId', 'in', sessionsChangedAfter(db, changedAfter))
  if (withSubagents)
    selected = selected.where(
      'sessionId',
      'in',
      db.selectFrom('agentRuns').select('sessionId').where('lane', '=', 'subagent'),
    )

  const { requests } = await db
    .selectFrom('usageBuckets')
    .select(({ fn }) => fn.sum<number | null>('requests').as('requests'))
    .where('runId', 'in', selected.select('id'))
    .executeTakeFirstOrThrow()
  checkFitsInMemory(requests ?? 0)

  const runs = new Map<number, Run>()
  const members: Member[] = []
  await scope.eachRow<RunRow>(
    selected.select([
      'id',
      'sessionId',
      'agentId',
      'project',
      'agent',
      'description',
      'workflow',
      'startedAt',
      'parentAgentId',
    ]),
    ([id, sessionId, agentId, project, agent, description, workflow, startedAt, parentAgentId]) => {
      const run: Run = {
        sessionId,
        agentId: agentId === MAIN ? null : agentId,
        agent,
        description,
        workflow,
        startedAt,
        parent: null,
        turns: [],
        calls: [],
        compactions: [],
      }
      runs.set(id, run)
      members.push({ run, project, parentAgentId })
    },
  )

  const isSelected = sql<SqlBool>`run_id in ${selected.select('id')}`
  await loadTurns(scope, isSelected, runs)
  const hasCallsWanted = withSubagents
    ? sql<SqlBool>`run_id in ${selected.where('lane', '=', 'subagent').select('id')}`
    : isSelected
  await loadCalls(scope, hasCallsWanted, runs, withCallIds)
  for (const { runId, ...compaction } of await db
    .selectFrom('compactions')
    .select(['runId', 'at', 'cause', 'tokensBefore', 'tokensAfter'])
    .where(isSelected)
    .orderBy('at')
    .orderBy('id')
    .execute()) {
    runs.get(runId)?.compactions.push(compaction)
  }
  return [...groupBy(members, ({ run }) => run.sessionId)]
    .map(([id, group]) => assemble(id, group))
    .sort((a, b) => (a.main.turns[0]?.at ?? 0) - (b.main.turns[0]?.at ?? 0) || compareText(a.id, b.id))
}

function emptyMain(sessionId: string): Run {
  return {
    sessionId,
    agentId: null,
    agent: 'main',
    description: null,
    workflow: null,
    startedAt: null,
    parent: null,
    turns: [],
    calls: [],
    compactions: [],
  }
}

/** A subagent whose parent is missing, or would be its own ancestor, hangs from the main thread. */
function assemble(id: string, members: Member[]): Session {
  members.sort(({ run: a }, { run: b }) => (a.startedAt ?? 0) - (b.startedAt ?? 0) || compareText(a.agentId, b.agentId))
  const byId = new Map(members.map(({ run }) => [run.agentId, run]))
  const main = byId.get(null) ?? emptyMain(id)
  const subagents = members.filter(({ run }) => run !== main)
  for (const { run, parentAgentId } of subagents) {
    const parent = byId.get(parentAgentId) ?? main
    let ancestor: Run | null = parent
    while (ancestor !== null && ancestor !== run) ancestor = ancestor.parent
    run.parent = ancestor === null ? parent : main
  }
  return { id, project: members[0]?.project ?? null, main, subagents: subagents.map(({ run }) => run) }
}
