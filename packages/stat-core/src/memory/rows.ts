// Facts as the rows that a ledger would keep of them.

import type { Itemised } from '../analysis/reconcile/reconcile.ts'
import type { CallRecord, RunRecord } from '../analysis/session/assemble.ts'
import {
  blankRun,
  type Facts,
  MAIN,
  type RequestFact,
  type RunFact,
  type RunName,
  runKey,
  type ToolUse,
  UNKNOWN_AGENT_TYPE,
} from '../model/facts.ts'
import type { Compaction, Prompt } from '../model/session.ts'
import type { Charge } from '../model/tokens.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { type Measures, measuresOf, priceRequest } from '../pricing/usage.ts'
import { compareText, getOrAdd } from '../support/collections.ts'
import { HOUR } from '../time/calendar.ts'

/** A run, with all that belongs to it in order of time. */
export interface RunRows extends RunRecord {
  parts: PartRow[]
  calls: CallRecord[]
  compactions: Compaction[]
  prompts: Prompt[]
}

/** One model's share of a request. The first is the request itself. */
export interface PartRow extends Measures, Itemised {
  request: RequestFact
  charge: Charge
  isExtra: boolean
}

export function runRowsOf(facts: Facts, book: PriceBook): RunRows[] {
  const projects = new Map(facts.sessions.map(({ id, project }) => [id, project]))
  const uses = new Map(facts.toolCalls.map(({ id, use }) => [id, use]))
  const named = facts.toolCalls
    .flatMap(({ id, use }) => (use?.agentType && use.target !== null ? { ...use, id } : []))
    .sort((a, b) => b.at - a.at || compareText(a.id, b.id))
  const recordOf = (run: RunFact): RunRows => {
    const isNamed = run.dispatchTarget !== null
    const dispatch = isNamed ? named.find((use) => mayHaveNamed(use, run)) : uses.get(run.dispatchId ?? '')
    const statedType = isNamed ? null : run.metaType
    const dispatcher = dispatch && runKey(dispatch.owner) !== runKey(run) ? dispatch.owner.agentId : MAIN
    const isMain = run.agentId === MAIN
    return {
      ...run,
      project: projects.get(run.sessionId) ?? null,
      agent: isMain ? 'main' : (statedType ?? dispatch?.agentType ?? run.hintedType ?? UNKNOWN_AGENT_TYPE),
      description: run.metaDescription ?? dispatch?.description ?? null,
      parentAgentId: isMain ? null : (run.metaParentAgentId ?? dispatcher),
      parts: [],
      calls: [],
      compactions: [],
      prompts: [],
    }
  }
  const runs = new Map(facts.runs.map((run) => [runKey(run), recordOf(run)]))
  const runOf = (owner: RunName) => getOrAdd(runs, runKey(owner), () => recordOf(blankRun(owner)))

  for (const request of facts.requests.toSorted((a, b) => a.at - b.at || compareText(a.key, b.key))) {
    runOf(request.owner).parts.push(...partsOf(request, book))
  }
  const calls = facts.toolCalls.flatMap(({ id, use, result }) => (use === null ? [] : { id, use, result }))
  calls.sort((a, b) => a.use.at - b.use.at || a.use.position - b.use.position || compareText(a.id, b.id))
  for (const { id, use, result } of calls) {
    runOf(use.owner).calls.push({
      id,
      tool: use.name,
      at: use.at,
      endedAt: result?.at ?? null,
      filePath: use.filePath,
      description: use.description,
      target: use.target,
      resultBytes: result?.bytes ?? 0,
      error: result?.isError ? { text: result.errorText || null, code: result.errorCode || null } : null,
    })
  }
  for (const { id: _, owner, ...compaction } of facts.compactions.toSorted(
    (a, b) => a.at - b.at || compareText(a.id, b.id),
  )) {
    runOf(owner).compactions.push(compaction)
  }
  for (const { id, owner, at } of facts.prompts.toSorted((a, b) => a.at - b.at || compareText(a.id, b.id))) {
    runOf(owner).prompts.push({ id, at })
  }
  return [...runs.values()]
}

/** A run in a session of its own starts soon after its call. */
function mayHaveNamed({ target, at, owner }: ToolUse, { dispatchTarget, startedAt, sessionId }: RunFact): boolean {
  if (target !== dispatchTarget || startedAt === null || at > startedAt) return false
  return owner.sessionId === sessionId || at > startedAt - HOUR
}

function partsOf(request: RequestFact, book: PriceBook): PartRow[] {
  return priceRequest(request, book).map((priced, part) => ({
    request,
    charge: priced.charge,
    isExtra: part > 0,
    sessionId: request.owner.sessionId,
    model: priced.modelId,
    firstAt: request.startedAt,
    lastAt: request.at,
    requestedModel: part === 0 ? request.requestedModel : null,
    ...measuresOf(priced, part, request.complete),
  }))
}
