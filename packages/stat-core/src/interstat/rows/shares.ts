import { sql } from 'kysely'
import { sessionsChangedAfter, summedMeasures, usageIn } from '../../ledger/query/select.ts'
import { MAIN, UNDATED } from '../../model/facts.ts'
import { type Tokens, totalTokens } from '../../model/tokens.ts'
import type { Nanodollars } from '../../pricing/money.ts'
import { costOf } from '../../pricing/usage.ts'
import type { InterstatScope } from '../tables.ts'
import { ledgerScope, type Selection } from './selection.ts'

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

export async function loadLedgerShares(moduleScope: InterstatScope, selection: Selection): Promise<LedgerShare[]> {
  const scope = await ledgerScope(moduleScope, selection)
  const { changedAfter } = selection
  const ofRun = ['run.sessionId', 'run.agentId', 'run.agent', 'run.description', 'run.dispatchId'] as const
  const ofShare = ['usage.model', 'usage.bead', 'usage.phase'] as const
  let query = usageIn(scope, { withRuns: true, byRequest: true })
  if (changedAfter !== undefined)
    query = query.where('run.sessionId', 'in', sessionsChangedAfter(scope.db, changedAfter))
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
