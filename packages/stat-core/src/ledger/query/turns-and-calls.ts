import { type Expression, type SqlBool, sql } from 'kysely'
import { UNDATED } from '../../model/facts.ts'
import { firstTurnAfter, type Run, type Turn } from '../../model/session.ts'
import { classifyFailure, type ToolError } from '../../model/tools.ts'
import { sourceNamed } from '../../sources/index.ts'
import type { Scope } from './scope.ts'

// Each column costs time on every row, so the small ones travel as bits above those of the request's modes.
const MODES = 7
const LONG_LIVED = 8
const UNPRICED = 16
const COMPACTION = 32
const EXTRA = 64
const OTHER_BEAD = 128

type TurnRow = [
  ...[runId: number, startedAt: number, at: number, model: string, bits: number],
  ...[input: number, written: number, read: number, output: number],
  ...[readCost: number, writeCost: number, outputCost: number, searchCost: number],
]

function isInWindow({ from, to }: Scope, at: number): boolean {
  return (from === null && to === null) || (at > UNDATED && at >= (from ?? at) && (to === null || at < to))
}

export async function loadTurns(scope: Scope, isSelected: Expression<SqlBool>, runs: Map<number, Run>): Promise<void> {
  const bit = (value: number, condition: Expression<unknown>) =>
    sql`case when ${condition} then ${sql.lit(value)} else 0 end`
  const bitColumns = [
    sql`modes`,
    bit(LONG_LIVED, sql`cache_write_1h_tokens > cache_write_5m_tokens`),
    bit(UNPRICED, sql`unpriced_requests > 0`),
    bit(COMPACTION, sql`kind = 'compaction'`),
    bit(EXTRA, sql`part > 0`),
    ...(scope.bead === null ? [] : [bit(OTHER_BEAD, sql`coalesce(bead, '') <> ${scope.bead}`)]),
  ]
  const rows = scope.db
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
    .where(isSelected)
    .orderBy('runId')
    .orderBy('at')
    .orderBy('key')
    .orderBy('part')

  let turn: Turn | undefined
  await scope.eachRow<TurnRow>(rows, (row) => {
    const next = toTurn(row, scope)
    if ((row[4] & EXTRA) === 0 || turn === undefined) {
      turn = next
      runs.get(row[0])?.turns.push(turn)
    } else {
      turn.cost += next.cost
      turn.extraCost += next.cost
      turn.isPriced &&= next.isPriced
    }
  })
}

function toTurn(row: TurnRow, scope: Scope): Turn {
  // By number, because an array pattern goes through an iterator.
  const { 1: startedAt, 2: at, 3: model, 4: bits, 5: input, 6: writtenTokens, 7: readTokens, 8: outputTokens } = row
  const { 9: readCost, 10: writeCost, 11: outputCost, 12: extraCost } = row
  return {
    startedAt,
    at,
    model,
    context: input + writtenTokens + readTokens,
    outputTokens,
    readTokens,
    writtenTokens,
    writesLongLived: (bits & LONG_LIVED) !== 0,
    modes: bits & MODES,
    readCost,
    writeCost,
    extraCost,
    cost: readCost + writeCost + outputCost + extraCost,
    isPriced: (bits & UNPRICED) === 0,
    isCompaction: (bits & COMPACTION) !== 0,
    isInScope: isInWindow(scope, at) && (bits & OTHER_BEAD) === 0 && (scope.models?.includes(model) ?? true),
  }
}

export async function loadCalls(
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
  const rows = scope.db
    .selectFrom('toolCalls')
    .select(['runId', 'name', 'at', 'endedAt', 'filePath', 'target', 'resultBytes'])
    .select(
      sql`case when is_error = 1 then coalesce(error_code, '') || ${'\n'} || coalesce(error_text, '') end`.as('error'),
    )
    .$if(withIds, (query) => query.select('id'))
    .where(isSelected)
    .orderBy('runId')
    .orderBy('at')
    .orderBy('position')
    .orderBy('id')

  const isByRequest = scope.models !== null || scope.bead !== null
  await scope.eachRow<Row>(rows, (row) => {
    const { 0: runId, 1: tool, 2: at, 3: endedAt, 4: filePath, 5: target, 6: bytes, 7: error } = row
    const run = runs.get(runId) as Run
    const turn = firstTurnAfter(run, at) - 1
    const isInScope = isByRequest ? run.turns[turn]?.isInScope === true : isInWindow(scope, at)
    const { vocabulary } = sourceNamed(run.source)
    const failure = error === null ? null : splitError(error)
    run.calls.push({
      id: withIds ? (row[8] as string) : null,
      tool,
      kind: vocabulary.toolKind(tool),
      at,
      endedAt,
      filePath,
      target,
      resultBytes: bytes ?? 0,
      error: failure && { text: failure.text, failureClass: classifyFailure(vocabulary, tool, failure) },
      turn,
      isInScope,
    })
  })
}

function splitError(joined: string): ToolError {
  const end = joined.indexOf('\n')
  return { code: joined.slice(0, end) || null, text: joined.slice(end + 1) || null }
}
