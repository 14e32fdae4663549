import { delegationsOf } from '../../analysis/fanout/delegation.ts'
import { type Fanout, type FanoutReport, FanoutTally } from '../../analysis/fanout/fanout.ts'
import { listToolCalls, type ToolCall } from '../../analysis/tools/calls.ts'
import { type ToolsReport, ToolsTally } from '../../analysis/tools/tools.ts'
import { type Finding, type WasteReport, WasteTally } from '../../analysis/waste/waste.ts'
import { type Filter, type QueryContext, resolveScope, type Scope } from './scope.ts'
import { loadSessions, visitSessions } from './sessions.ts'

const TOP_FINDINGS = 3

export async function queryFanout(context: QueryContext, filter: Filter): Promise<FanoutReport> {
  const scope = await resolveScope(context, filter)
  const fanout = new FanoutTally(scope.book)
  await visitSessions(scope, { withSubagents: true }, (session) => {
    fanout.add(session, delegationsOf(session, scope.book))
  })
  return fanout.report()
}

export async function queryTools(context: QueryContext, filter: Filter): Promise<ToolsReport> {
  const tools = new ToolsTally()
  await visitSessions(await resolveScope(context, filter), {}, (session) => tools.add(session))
  return tools.report()
}

export async function queryToolCalls(context: QueryContext, filter: Filter): Promise<ToolCall[]> {
  return listToolCalls(await loadSessions(await resolveScope(context, filter), { withCallIds: true }))
}

export async function queryWaste(context: QueryContext, filter: Filter): Promise<WasteReport> {
  const scope = await resolveScope(context, filter)
  const waste = new WasteTally(scope.book)
  await visitSessions(scope, {}, (session) => waste.add(session, delegationsOf(session, scope.book)))
  return waste.report()
}

/** What the overview shows of `waste` and `fanout`, from one pass. */
export async function highlightsIn(scope: Scope): Promise<{ topFindings: Finding[]; fanout: Fanout }> {
  const [waste, fanout] = [new WasteTally(scope.book), new FanoutTally(scope.book)]
  await visitSessions(scope, {}, (session) => {
    const delegations = delegationsOf(session, scope.book)
    waste.add(session, delegations)
    fanout.add(session, delegations)
  })
  return { topFindings: waste.report().findings.slice(0, TOP_FINDINGS), fanout: fanout.overall() }
}
