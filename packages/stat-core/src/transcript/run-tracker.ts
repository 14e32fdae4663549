import { getOrAdd } from '../support/collections.ts'
import { typeInAgentId } from './agent-meta.ts'
import type { FactSet } from './fact-set.ts'
import { blankRun, type Claim, type RunFact, runKey, UNDATED } from './facts.ts'

/** Follows the runs that one file mentions. Neighbouring lines share a claim, which keeps this off the profile. */
export class RunTracker {
  readonly #runs = new Map<string, RunFact>()
  readonly #workflow: string | null
  #claim: Claim | null = null
  #run: RunFact | null = null

  constructor(workflow: string | null) {
    this.#workflow = workflow
  }

  /** Notes that a run was active at a time, and returns the claim for what it did then. */
  visit(sessionId: string, agentId: string, evidence: number, openedAt: number, at: number): Claim {
    let claim = this.#claim
    let run = this.#run
    if (
      claim === null ||
      run === null ||
      claim.sessionId !== sessionId ||
      claim.agentId !== agentId ||
      claim.evidence !== evidence ||
      claim.openedAt !== openedAt
    ) {
      claim = { sessionId, agentId, evidence, openedAt }
      run = getOrAdd(this.#runs, runKey(claim), () => this.#start(sessionId, agentId))
      this.#claim = claim
      this.#run = run
    }
    if (at !== UNDATED) {
      run.startedAt = Math.min(run.startedAt ?? at, at)
      run.endedAt = Math.max(run.endedAt ?? at, at)
    }
    return claim
  }

  flushTo(facts: FactSet): void {
    for (const run of this.#runs.values()) facts.runs.add({ ...run })
  }

  #start(sessionId: string, agentId: string): RunFact {
    return { ...blankRun(sessionId, agentId), hintedType: typeInAgentId(agentId), workflow: this.#workflow }
  }
}
