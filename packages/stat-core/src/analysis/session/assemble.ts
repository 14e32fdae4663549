// Puts whole sessions together from rows, wherever those are kept.

import { blankRun, MAIN, type RunName } from '../../model/facts.ts'
import { classOfKept, keptDescription, keptError, keptPath } from '../../model/kept-text.ts'
import { type Call, firstTurnAfter, type Run, type Session, type Turn } from '../../model/session.ts'
import type { Vocabulary } from '../../model/source.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import type { ToolError } from '../../model/tools.ts'
import { compareText, groupBy } from '../../support/collections.ts'
import { isInWindow } from '../../time/window.ts'
import type { Selection } from '../history.ts'

/** A run as it is stored. */
export interface RunRecord extends RunName, Pick<Run, 'agent' | 'description' | 'workflow' | 'startedAt' | 'endedAt'> {
  project: string | null
  parentAgentId: string | null
}

/** One model's share of a request. */
export interface RequestPart
  extends Omit<Turn, 'extraCost' | 'cost' | 'isInScope' | 'costInScope' | 'isUnpricedInScope'> {
  /** Whether it was billed on top of the part before it. */
  isExtra: boolean
  /** Whether it has the selection's bead and branch, where those are given. */
  hasLabels: boolean
  outputCost: Nanodollars
  searchCost: Nanodollars
}

export interface CallRecord
  extends Pick<Call, 'id' | 'tool' | 'at' | 'endedAt' | 'filePath' | 'target' | 'resultBytes'> {
  error: ToolError | null
  description: string | null
}

/** Takes a run's requests in order of time, and then its calls. */
export class RunBuilder {
  readonly record: RunRecord
  readonly run: Run
  readonly #vocabulary: Vocabulary
  readonly #selection: Selection
  readonly #stay: ((at: number) => boolean) | undefined
  readonly #isChosenAgent: boolean

  constructor(record: RunRecord, vocabulary: Vocabulary, selection: Selection) {
    this.record = record
    this.run = emptyRun(record, vocabulary.isHelper(record.agentId, record.agent))
    this.#vocabulary = vocabulary
    this.#selection = selection
    this.#stay = selection.stays?.get(record.sessionId)
    this.#isChosenAgent = selection.agents?.includes(record.agent) ?? true
  }

  addPart(part: RequestPart): void {
    const { at, model, readCost, writeCost, isPriced } = part
    const isInScope =
      this.#isChosenAgent && part.hasLabels && this.#isInTime(at) && (this.#selection.models?.includes(model) ?? true)
    const cost = readCost + writeCost + part.outputCost + part.searchCost
    const [costInScope, isUnpricedInScope] = [isInScope ? cost : 0, isInScope && !isPriced]
    const turn = part.isExtra ? this.run.turns.at(-1) : undefined
    if (turn !== undefined) {
      turn.cost += cost
      turn.extraCost += cost
      turn.costInScope += costInScope
      turn.isPriced &&= isPriced
      turn.isUnpricedInScope ||= isUnpricedInScope
      return
    }
    const { startedAt, context, outputTokens, readTokens, writtenTokens, writesLongLived, modes, isCompaction } = part
    // biome-ignore format: a spread would be several times slower
    this.run.turns.push({
      startedAt, at, model, context, outputTokens, readTokens, writtenTokens, writesLongLived, modes, isCompaction,
      readCost, writeCost, extraCost: part.searchCost, cost, isPriced, isInScope, costInScope, isUnpricedInScope,
    })
  }

  addCall({ id, tool, at, endedAt, filePath, target, resultBytes, error, description }: CallRecord): void {
    const { run } = this
    const turn = firstTurnAfter(run, at) - 1
    const kind = this.#vocabulary.toolKind(tool)
    const kept = error && keptError(error, this.#vocabulary)
    run.calls.push({
      id,
      tool,
      kind,
      at,
      endedAt,
      filePath: keptPath(filePath, kind),
      program: kind === 'shell' ? description : null,
      target,
      resultBytes,
      error: kept && { text: kept.text, failureClass: classOfKept(this.#vocabulary, tool, kept) },
      turn,
      isInScope: picksRequests(this.#selection) ? run.turns[turn]?.isInScope === true : this.#isInTime(at),
    })
  }

  #isInTime(at: number): boolean {
    return isInWindow(this.#selection, at) && (this.#stay?.(at) ?? true)
  }
}

/** Whether it chooses among a session's requests by more than their time. */
export function picksRequests({ models, bead, branch, agents }: Selection): boolean {
  return (models ?? bead ?? branch ?? agents) !== null
}

export function assembleSessions(builders: readonly RunBuilder[]): Session[] {
  return [...groupBy(builders, ({ run }) => run.sessionId).values()].map(assemble)
}

export function oldestFirst(a: Session, b: Session): number {
  return (a.main.turns[0]?.at ?? 0) - (b.main.turns[0]?.at ?? 0) || compareText(a.id, b.id)
}

/** A subagent whose parent is missing, or would be its own ancestor, hangs from the main thread. */
function assemble(members: RunBuilder[]): Session {
  members.sort(({ run: a }, { run: b }) => (a.startedAt ?? 0) - (b.startedAt ?? 0) || compareText(a.agentId, b.agentId))
  const { source, sessionId, project } = (members[0] as RunBuilder).record
  const byId = new Map(members.map(({ run }) => [run.agentId, run]))
  const main =
    byId.get(null) ??
    emptyRun({ ...blankRun({ source, sessionId, agentId: MAIN }), agent: 'main', description: null }, false)
  const subagents = members.filter(({ run }) => run !== main)
  for (const { run, record } of subagents) {
    const parent = byId.get(record.parentAgentId) ?? main
    let ancestor: Run | null = parent
    while (ancestor !== null && ancestor !== run) ancestor = ancestor.parent
    run.parent = ancestor === null ? parent : main
  }
  return { id: sessionId, project, main, subagents: subagents.map(({ run }) => run) }
}

function emptyRun(record: Omit<RunRecord, 'project' | 'parentAgentId'>, isHelper: boolean): Run {
  const { source, sessionId, agent, description, workflow, startedAt, endedAt } = record
  const agentId = record.agentId === MAIN ? null : record.agentId
  return {
    source,
    sessionId,
    agentId,
    agent,
    description: keptDescription(description),
    workflow,
    isHelper,
    startedAt,
    endedAt,
    parent: null,
    turns: [],
    calls: [],
    compactions: [],
    prompts: [],
  }
}
