import { sql } from 'kysely'
import { selectUsage, sessionsChangedAfter, summedMeasures } from '../../ledger/query/select.ts'
import { MAIN, UNDATED } from '../../model/facts.ts'
import { type Nanodollars, type Tokens, totalTokens } from '../../model/tokens.ts'
import { costOf } from '../../pricing/usage.ts'
import type { InterstatScope } from '../tables.ts'
import { inLedgerTerms, type RowFilter } from './selection.ts'

/** What one run spent on one model under one bead and phase. interstat put a whole run under its last model. */
export interface Share extends Tokens {
  /** The same for every share of a run. */
  run: string
  sessionId: string
  isMain: boolean
  agent: string
  model: string
  bead: string | null
  phase: string | null
  /** `null` if no request has a date. */
  startedAt: number | null
  endedAt: number | null
  /** Of what has a price. */
  cost: Nanodollars
  isPriced: boolean
  incompleteRequests: number
  isImported: boolean
}

export interface LedgerShare extends Share {
  description: string | null
  dispatchId: string | null
}

export async function loadLedgerShares(moduleScope: InterstatScope, selection: RowFilter): Promise<LedgerShare[]> {
  const [{ db }, selected] = inLedgerTerms(moduleScope, selection)
  const { changedAfter } = selection
  const ofRun = ['run.sessionId', 'run.agentId', 'run.agent', 'run.description', 'run.dispatchId'] as const
  const ofShare = ['usage.model', 'usage.bead', 'usage.phase'] as const
  let query = selectUsage(db, selected, { withRuns: true, byRequest: true })
  if (changedAfter !== undefined) query = query.where('run.sessionId', 'in', sessionsChangedAfter(db, changedAfter))
  const rows = await query
    .select([...ofRun, ...ofShare])
    .select(sql<number | null>`min(nullif("usage"."started_at", ${UNDATED}))`.as('startedAt'))
    .select(sql<number | null>`max(nullif("usage"."at", ${UNDATED}))`.as('endedAt'))
    .select(summedMeasures())
    .groupBy(['usage.runId', ...ofShare])
    .execute()

  return rows
    .filter((row) => totalTokens(row) > 0)
    .map((row) => ({
      ...row,
      run: `${row.sessionId}/${row.agentId}`,
      isMain: row.agentId === MAIN,
      cost: costOf(row),
      isPriced: row.unpricedRequests === 0,
      isImported: false,
    }))
}
