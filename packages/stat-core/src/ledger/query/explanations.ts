import {
  analyseFanout,
  assessFanout,
  delegationsInScope,
  type Fanout,
  type FanoutReport,
} from '../../analysis/fanout/fanout.ts'
import { listToolCalls, type ToolCall } from '../../analysis/tools/calls.ts'
import { analyseTools, type ToolsReport } from '../../analysis/tools/tools.ts'
import { analyseWaste, type Finding, type WasteReport } from '../../analysis/waste/waste.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { loadSessions } from './sessions.ts'

const TOP_FINDINGS = 3

export async function queryFanout(context: QueryContext, filter: Filter): Promise<FanoutReport> {
  return analyseFanout(await loadSessions(await resolveScope(context, filter), { withSubagents: true }), context.book)
}

export async function queryTools(context: QueryContext, filter: Filter): Promise<ToolsReport> {
  return analyseTools(await loadSessions(await resolveScope(context, filter)))
}

export async function queryToolCalls(context: QueryContext, filter: Filter): Promise<ToolCall[]> {
  return listToolCalls(await loadSessions(await resolveScope(context, filter), { withCallIds: true }))
}

export async function queryWaste(context: QueryContext, filter: Filter): Promise<WasteReport> {
  const sessions = await loadSessions(await resolveScope(context, filter))
  return analyseWaste(sessions, delegationsInScope(sessions, context.book), context.book)
}

/** What the overview shows of `waste` and `fanout`, from one load. */
export async function highlightsIn(scope: Scope, book: PriceBook): Promise<{ topFindings: Finding[]; fanout: Fanout }> {
  const sessions = await loadSessions(scope)
  const delegations = delegationsInScope(sessions, book)
  return {
    topFindings: analyseWaste(sessions, delegations, book).findings.slice(0, TOP_FINDINGS),
    fanout: assessFanout(delegations, book),
  }
}
