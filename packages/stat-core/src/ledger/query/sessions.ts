import { type Expression, type SqlBool, sql } from 'kysely'
import { MAIN } from '../../model/facts.ts'
import type { Run, Session } from '../../model/session.ts'
import { ORIGINAL_SOURCE, sourceNamed } from '../../sources/index.ts'
import { compareText, groupBy } from '../../support/collections.ts'
import { checkFitsInMemory } from './memory.ts'
import type { Scope } from './scope.ts'
import { inBatches, listSessions, type Selection, type SessionSize } from './session-list.ts'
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
  source: string,
]

interface Member {
  id: number
  run: Run
  project: Text
  parentAgentId: Text
}

/** The sessions that the scope touches, whole, with each request and call marked as inside it or not. Oldest first. */
export async function loadSessions(scope: Scope, selection: Selection = {}): Promise<Session[]> {
  const listed = await listSessions(scope, selection)
  checkFitsInMemory(listed, 'whole')
  const batches: Session[][] = []
  for (const batch of inBatches(listed)) batches.push(await loadBatch(scope, batch, selection))
  return batches
    .flat()
    .sort((a, b) => (a.main.turns[0]?.at ?? 0) - (b.main.turns[0]?.at ?? 0) || compareText(a.id, b.id))
}

/** As `loadSessions`, but in no set order, and with only a few in memory at a time. `visit` must not keep them. */
export async function visitSessions(
  scope: Scope,
  selection: Selection,
  visit: (session: Session) => void,
): Promise<void> {
  const listed = await listSessions(scope, selection)
  checkFitsInMemory(listed, 'summarised')
  const batches = inBatches(listed)
  for (const batch of batches) checkFitsInMemory(batch, 'whole')
  for (const batch of batches) for (const session of await loadBatch(scope, batch, selection)) visit(session)
}

async function loadBatch(
  scope: Scope,
  batch: readonly SessionSize[],
  { withSubagents = false, withCallIds = false }: Selection,
): Promise<Session[]> {
  const members = await loadMembers(scope, batch)
  const runs = new Map(members.map(({ id, run }) => [id, run]))
  await loadTurns(scope, isOneOf(members), runs)
  const callers = withSubagents ? members.filter(({ run }) => run.agentId !== null) : members
  await loadCalls(scope, isOneOf(callers), runs, withCallIds)
  for (const { runId, ...compaction } of await scope.db
    .selectFrom('compactions')
    .select(['runId', 'at', 'cause', 'tokensBefore', 'tokensAfter'])
    .where(isOneOf(members))
    .orderBy('at')
    .orderBy('id')
    .execute()) {
    runs.get(runId)?.compactions.push(compaction)
  }
  return [...groupBy(members, ({ run }) => run.sessionId)].map(([id, group]) => assemble(id, group))
}

/** Written out, since one session can have more runs than a statement takes parameters. */
function isOneOf(members: readonly Member[]): Expression<SqlBool> {
  return sql.raw(`run_id in (${members.map(({ id }) => id)})`)
}

async function loadMembers({ db, eachRow }: Scope, batch: readonly SessionSize[]): Promise<Member[]> {
  const ids = batch.map(({ id }) => id)
  const members: Member[] = []
  await eachRow<RunRow>(
    db
      .selectFrom('agentRuns')
      .select(['id', 'sessionId', 'agentId', 'project', 'agent'])
      .select(['description', 'workflow', 'startedAt', 'parentAgentId', 'source'])
      .where('sessionId', 'in', ids),
    ([id, sessionId, agentId, project, agent, description, workflow, startedAt, parentAgentId, source]) => {
      const run: Run = {
        source,
        isHelper: sourceNamed(source).vocabulary.isHelper(agentId),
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
      members.push({ id, run, project, parentAgentId })
    },
  )
  return members
}

function emptyMain(sessionId: string): Run {
  return {
    source: ORIGINAL_SOURCE,
    isHelper: false,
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
