import { type Expression, type SqlBool, sql } from 'kysely'
import type { Selection } from '../../analysis/history.ts'
import {
  assembleSessions,
  oldestFirst,
  type RequestPart,
  RunBuilder,
  type RunRecord,
} from '../../analysis/session/assemble.ts'
import type { Session } from '../../model/session.ts'
import { ALL_MODES } from '../../model/tokens.ts'
import type { ToolError } from '../../model/tools.ts'
import { sourceNamed } from '../../sources/index.ts'
import type { Snapshot } from './select.ts'
import { checkFitsInMemory, inBatches, type ListedSession, listSessions } from './session-list.ts'

type Text = string | null

/** By the id of their row. */
type Builders = Map<number, RunBuilder>

/** The sessions that the selection touches, whole and oldest first. */
export async function loadSessions(
  snapshot: Snapshot,
  selection: Selection,
  changedAfter?: number,
): Promise<Session[]> {
  const listed = await listSessions(snapshot, selection, changedAfter)
  checkFitsInMemory(listed, 'whole')
  const batches: Session[][] = []
  for (const batch of inBatches(listed))
    batches.push(await loadBatch(snapshot, selection, batch, { withCallIds: true }))
  return batches.flat().sort(oldestFirst)
}

/** The calls' ids take long to load, and no summary holds them. */
export async function loadBatch(
  snapshot: Snapshot,
  selection: Selection,
  batch: readonly ListedSession[],
  { withCallIds }: { withCallIds: boolean },
): Promise<Session[]> {
  const runs = await loadRuns(snapshot, selection, batch)
  await loadTurns(snapshot, selection, runs)
  await loadCalls(snapshot, runs, withCallIds)
  for (const { runId, ...compaction } of await snapshot.db
    .selectFrom('compactions')
    .select(['runId', 'at', 'cause', 'tokensBefore', 'tokensAfter'])
    .where(isOneOf(runs))
    .orderBy('at')
    .orderBy('id')
    .execute()) {
    runs.get(runId)?.run.compactions.push(compaction)
  }
  for (const { runId, ...prompt } of await snapshot.db
    .selectFrom('prompts')
    .select(['runId', 'id', 'at'])
    .where(isOneOf(runs))
    .orderBy('at')
    .orderBy('id')
    .execute()) {
    runs.get(runId)?.run.prompts.push(prompt)
  }
  return assembleSessions([...runs.values()])
}

/** Written out, since one session can have more runs than a statement takes parameters. */
function isOneOf(runs: Builders): Expression<SqlBool> {
  return sql.raw(`run_id in (${[...runs.keys()]})`)
}

const RUN_KEYS = [
  'source',
  'sessionId',
  'agentId',
  'project',
  'agent',
  'description',
  'workflow',
  'startedAt',
  'endedAt',
  'parentAgentId',
] as const

async function loadRuns(
  { db, eachRow }: Snapshot,
  selection: Selection,
  batch: readonly ListedSession[],
): Promise<Builders> {
  const runs: Builders = new Map()
  await eachRow<[id: number, ...unknown[]]>(
    db
      .selectFrom('agentRuns')
      .select(['id', ...RUN_KEYS])
      .where(
        'sessionId',
        'in',
        batch.map(({ id }) => id),
      ),
    (row) => {
      const record = Object.fromEntries(RUN_KEYS.map((key, index) => [key, row[index + 1]])) as unknown as RunRecord
      runs.set(row[0], new RunBuilder(record, sourceNamed(record.source).vocabulary, selection))
    },
  )
  return runs
}

// Each column costs time on every row, so the small ones travel as bits above those of the request's modes.
const LONG_LIVED = 1 << 10
const UNPRICED = 1 << 11
const COMPACTION = 1 << 12
const EXTRA = 1 << 13
const OTHER_BEAD = 1 << 14
const OTHER_BRANCH = 1 << 15

type TurnRow = [
  ...[runId: number, startedAt: number, at: number, model: string, bits: number],
  ...[input: number, written: number, read: number, output: number],
  ...[readCost: number, writeCost: number, outputCost: number, searchCost: number],
]

async function loadTurns({ db, eachRow }: Snapshot, { bead, branch }: Selection, runs: Builders): Promise<void> {
  const bit = (value: number, condition: Expression<unknown>) =>
    sql`case when ${condition} then ${sql.lit(value)} else 0 end`
  const bitColumns = [
    sql`modes`,
    bit(LONG_LIVED, sql`cache_write_1h_tokens > cache_write_5m_tokens`),
    bit(UNPRICED, sql`unpriced_requests > 0`),
    bit(COMPACTION, sql`kind = 'compaction'`),
    bit(EXTRA, sql`part > 0`),
    ...(bead === null ? [] : [bit(OTHER_BEAD, sql`coalesce(bead, '') <> ${bead}`)]),
    ...(branch === null ? [] : [bit(OTHER_BRANCH, sql`coalesce(branch, '') <> ${branch}`)]),
  ]
  const rows = db
    .selectFrom('requests')
    .select(['runId', 'startedAt', 'at', 'model', sql.join(bitColumns, sql` + `).as('bits')])
    .select([
      'inputTokens',
      sql`cache_write_5m_tokens + cache_write_1h_tokens`.as('written'),
      'cacheReadTokens',
      'outputTokens',
    ])
    .select([
      'cacheReadCost',
      sql`input_cost + cache_write_5m_cost + cache_write_1h_cost`.as('writeCost'),
      'outputCost',
      'webSearchCost',
    ])
    .where(isOneOf(runs))
    .orderBy('runId')
    .orderBy('at')
    .orderBy('key')
    .orderBy('part')

  await eachRow<TurnRow>(rows, (row) => runs.get(row[0])?.addPart(toPart(row)))
}

function toPart(row: TurnRow): RequestPart {
  // By number, because an array pattern goes through an iterator.
  const { 1: startedAt, 2: at, 3: model, 4: bits, 5: input, 6: writtenTokens, 7: readTokens, 8: outputTokens } = row
  const { 9: readCost, 10: writeCost, 11: outputCost, 12: searchCost } = row
  return {
    startedAt,
    at,
    model,
    context: input + writtenTokens + readTokens,
    outputTokens,
    readTokens,
    writtenTokens,
    writesLongLived: (bits & LONG_LIVED) !== 0,
    modes: bits & ALL_MODES,
    readCost,
    writeCost,
    outputCost,
    searchCost,
    isPriced: (bits & UNPRICED) === 0,
    isCompaction: (bits & COMPACTION) !== 0,
    isExtra: (bits & EXTRA) !== 0,
    hasLabels: (bits & (OTHER_BEAD | OTHER_BRANCH)) === 0,
  }
}

async function loadCalls({ db, eachRow, engine }: Snapshot, runs: Builders, withIds: boolean): Promise<void> {
  type Row = [
    runId: number,
    tool: string,
    at: number,
    endedAt: number | null,
    filePath: Text,
    target: number | null,
    bytes: number | null,
    error: Text,
    description: Text,
    id?: string,
  ]
  const rows = db
    .selectFrom('toolCalls')
    .select(['runId', 'name', 'at', 'endedAt', 'filePath', 'target', 'resultBytes'])
    .select(
      sql`case when is_error = 1 then coalesce(error_code, '') || ${'\n'} || coalesce(error_text, '') end`.as('error'),
    )
    // A push leaves it out.
    .select(sql.raw(engine === 'sqlite' ? 'description' : 'null').as('description'))
    .$if(withIds, (query) => query.select('id'))
    .where(isOneOf(runs))
    .orderBy('runId')
    .orderBy('at')
    .orderBy('position')
    .orderBy('id')

  await eachRow<Row>(rows, (row) => {
    const { 0: runId, 1: tool, 2: at, 3: endedAt, 4: filePath, 5: target, 6: bytes, 7: failure } = row
    const { 8: description, 9: id = null } = row
    const error = failure === null ? null : splitError(failure)
    runs.get(runId)?.addCall({ id, tool, at, endedAt, filePath, target, resultBytes: bytes ?? 0, error, description })
  })
}

function splitError(joined: string): ToolError {
  const end = joined.indexOf('\n')
  return { code: joined.slice(0, end) || null, text: joined.slice(end + 1) || null }
}
