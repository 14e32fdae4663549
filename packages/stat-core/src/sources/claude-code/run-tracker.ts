import type { FactSet } from '../../model/fact-set.ts'
import { blankRun, type Claim, type RunFact, runKey, UNDATED } from '../../model/facts.ts'
import { getOrAdd } from '../../support/collections.ts'
import { CLAUDE_CODE, helperTypeOf } from './vocabulary.ts'

/** Follows the runs that one file mentions. Neighbouring lines share one claim, which keeps this cheap. */
export class RunTracker {
  readonly #runs = new Map<string, RunFact>()
  readonly #workflow: string | null
  #claim: Claim = { source: CLAUDE_CODE, sessionId: '', agentId: '', evidence: -1, openedAt: Number.NaN }
  #run: RunFact | null = null

  constructor(workflow: string | null) {
    this.#workflow = workflow
  }

  claim(sessionId: string, agentId: string, evidence: number, openedAt: number): Claim {
    const last = this.#claim
    if (
      last.sessionId !== sessionId ||
      last.agentId !== agentId ||
      last.evidence !== evidence ||
      last.openedAt !== openedAt
    ) {
      this.#claim = { source: CLAUDE_CODE, sessionId, agentId, evidence, openedAt }
      this.#run = null
    }
    return this.#claim
  }

  /** Notes that the run of the last claim was active at a time. */
  noteActivity(at: number): void {
    const run = this.#run ?? this.#enterRun()
    // The client's own helpers replay older lines, whose times say nothing of them.
    if (at === UNDATED || run.hintedType !== null) return
    if (run.startedAt === null || at < run.startedAt) run.startedAt = at
    if (run.endedAt === null || at > run.endedAt) run.endedAt = at
  }

  flushTo(facts: FactSet): void {
    for (const run of this.#runs.values()) facts.runs.add(run)
  }

  #enterRun(): RunFact {
    this.#run = getOrAdd(this.#runs, runKey(this.#claim), () => ({
      ...blankRun(this.#claim),
      hintedType: helperTypeOf(this.#claim.agentId),
      workflow: this.#workflow,
    }))
    return this.#run
  }
}
