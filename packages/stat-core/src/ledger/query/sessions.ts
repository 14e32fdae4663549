import { type Expression, type SqlBool, sql } from 'kysely'
import { type Call, firstTurnAfter, type Run, type Session, type Turn } from '../../analysis/model.ts'
import { groupBy } from '../../support/collections.ts'
import { compareText } from '../../support/compare.ts'
import { MAIN, UNDATED } from '../../transcript/facts.ts'
import { COST_KEYS } from '../../usage.ts'
import type { Scope } from './scope.ts'
import { usageIn } from './select.ts'

interface Selection {
  /** Only sessions in which a subagent ran. */
  withSubagents?: boolean
  /** The calls' ids take long to load and only a listing shows them. */
  withCallIds?: boolean
}

/** The sessions that the scope touches, whole, with each request and call marked as inside it or not. */
export async function loadSessions(
  scope: Scope,
  { withSubagents = false, withCallIds = false }: Selection = {},
): Promise<Session[]> {
  const { db, from, to, projects, models, sessionId, bead } = scope
  let selected = db.selectFrom('agentRuns')
  if (sessionId !== null) selected = selected.where('sessionId', '=', sessionId)
  if ([from, to, projects, models, bead].some((part) => part !== null)) {
    selected = selected.where('sessionId', 'in', usageIn(scope, { withRuns: true }).select('run.sessionId'))
  }
  if (withSubagents)
    selected = selected.where(
      'sessionId',
      'in',
      db.selectFrom('agentRuns').select('sessionId').where('lane', '=', 'subagent'),
    )

  const rows = await scope.asArrays<
    [number, string, string, string | null, string, string | null, string | null, number | null, string | null]
  >(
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
  )
  const runs = new Map<number, Run>()
  const members = rows.map(
    ([id, sessionId, agentId, project, agent, description, workflow, startedAt, parentAgentId]) => {
      const run: Run = {
        ...emptyMain(sessionId),
        agentId: agentId === MAIN ? null : agentId,
        agent,
        description,
        workflow,
        startedAt,
      }
      runs.set(id, run)
      return { run, project, parentAgentId }
    },
  )

  const isSelected = sql<SqlBool>`run_id in ${selected.select('id')}`
  await loadTurns(scope, isSelected, runs)
  await loadCalls(scope, isSelected, runs, withCallIds)
  for (const { runId, ...compaction } of await db
    .selectFrom('compactions')
    .select(['runId', 'at', 'cause', 'tokensBefore', 'tokensAfter'])
    .where(isSelected)
    .orderBy('at')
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
function assemble(id: string, members: { run: Run; project: string | null; parentAgentId: string | null }[]): Session {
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

function isInWindow({ from, to }: Scope, at: number): boolean {
  return (from === null && to === null) || (at > UNDATED && at >= (from ?? at) && (to === null || at < to))
}

async function loadTurns(scope: Scope, isSelected: Expression<SqlBool>, runs: Map<number, Run>): Promise<void> {
  type Row = [
    runId: number,
    startedAt: number,
    at: number,
    model: string,
    ...[context: number, output: number, read: number],
    ...[readCost: number, writeCost: number, cost: number, flags: number],
  ]
  const bit = (value: number, condition: Expression<unknown>) =>
    sql`case when ${condition} then ${sql.lit(value)} else 0 end`
  const [LONG_LIVED, UNPRICED, COMPACTION, EXTRA, OTHER_BEAD] = [1, 2, 4, 8, 16]
  const flags = [
    bit(LONG_LIVED, sql`cache_write_1h_tokens > cache_write_5m_tokens`),
    bit(UNPRICED, sql`unpriced_requests > 0`),
    bit(COMPACTION, sql`kind = 'compaction'`),
    bit(EXTRA, sql`part > 0`),
    ...(scope.bead === null ? [] : [bit(OTHER_BEAD, sql`coalesce(bead, '') <> ${scope.bead}`)]),
  ]
  const rows = await scope.asArrays<Row>(
    scope.db
      .selectFrom('requests')
      .select(['runId', 'startedAt', 'at', 'model'])
      .select(sql`input_tokens + cache_write_5m_tokens + cache_write_1h_tokens + cache_read_tokens`.as('context'))
      .select(['outputTokens', 'cacheReadTokens', 'cacheReadCost'])
      .select(sql`input_cost + cache_write_5m_cost + cache_write_1h_cost`.as('writeCost'))
      .select(
        sql
          .join(
            COST_KEYS.map((key) => sql.ref(key)),
            sql` + `,
          )
          .as('cost'),
      )
      .select(sql.join(flags, sql` + `).as('flags'))
      .where(isSelected)
      .orderBy('runId')
      .orderBy('at')
      .orderBy('key')
      .orderBy('part'),
  )

  let turn: Turn | undefined
  for (const [
    runId,
    startedAt,
    at,
    model,
    context,
    outputTokens,
    readTokens,
    readCost,
    writeCost,
    cost,
    bits,
  ] of rows) {
    if (bits & EXTRA && turn !== undefined) {
      turn.cost += cost
      turn.isPriced &&= !(bits & UNPRICED)
      continue
    }
    const isInScope = isInWindow(scope, at) && !(bits & OTHER_BEAD) && (scope.models?.includes(model) ?? true)
    const [writesLongLived, isPriced, isCompaction] = [
      Boolean(bits & LONG_LIVED),
      !(bits & UNPRICED),
      Boolean(bits & COMPACTION),
    ]
    turn = {
      startedAt,
      at,
      model,
      context,
      outputTokens,
      readTokens,
      writesLongLived,
      readCost,
      writeCost,
      cost,
      isPriced,
      isCompaction,
      isInScope,
    }
    runs.get(runId)?.turns.push(turn)
  }
}

async function loadCalls(
  scope: Scope,
  isSelected: Expression<SqlBool>,
  runs: Map<number, Run>,
  withIds: boolean,
): Promise<void> {
  type Text = string | null
  type Row = [
    runId: number,
    tool: string,
    at: number,
    endedAt: number | null,
    filePath: Text,
    target: number | null,
    bytes: number | null,
    error: Text,
    id?: string,
  ]
  const rows = await scope.asArrays<Row>(
    scope.db
      .selectFrom('toolCalls')
      .select(['runId', 'name', 'at', 'endedAt', 'filePath', 'target', 'resultBytes'])
      .select(
        sql`case when is_error = 1 then coalesce(error_code, '') || ${'\n'} || coalesce(error_text, '') end`.as(
          'error',
        ),
      )
      .$if(withIds, (query) => query.select('id'))
      .where(isSelected)
      .orderBy('runId')
      .orderBy('at')
      .orderBy('position'),
  )

  const isByRequest = scope.models !== null || scope.bead !== null
  for (const [runId, tool, at, endedAt, filePath, target, bytes, error, id = null] of rows) {
    const run = runs.get(runId) as Run
    const turn = firstTurnAfter(run, at) - 1
    const isInScope = isByRequest ? run.turns[turn]?.isInScope === true : isInWindow(scope, at)
    run.calls.push({
      id,
      tool,
      at,
      endedAt,
      filePath,
      target,
      resultBytes: bytes ?? 0,
      error: error === null ? null : splitError(error),
      turn,
      isInScope,
    })
  }
}

function splitError(joined: string): Call['error'] {
  const end = joined.indexOf('\n')
  return { code: joined.slice(0, end) || null, text: joined.slice(end + 1) || null }
}
