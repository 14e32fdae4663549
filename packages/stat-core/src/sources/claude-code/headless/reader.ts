import type { FactSet } from '../../../model/fact-set.ts'
import type { SkippedLines } from '../../../model/skipped.ts'
import { asLabel, type JsonObject } from '../../../support/json.ts'
import type { RunTracker } from '../run-tracker.ts'
import { initialOutputState, type OutputState, SessionOutput } from './session.ts'

/** How many sessions' lines may be interleaved in one file. */
const MAX_OPEN_SESSIONS = 256

/** The session of a line of headless output, or `null` for any other. A transcript spells the key `sessionId`. */
export function headlessSessionOf(line: JsonObject): string | null {
  return line.sessionId === undefined && typeof line.type === 'string' ? asLabel(line.session_id) : null
}

/** Hands each line of headless output to its session, since one log may hold many runs. */
export class HeadlessReader {
  readonly #states: OutputState[]
  readonly #sessions = new Map<string, SessionOutput>()
  readonly #open: (state: OutputState) => SessionOutput

  constructor(states: OutputState[], facts: FactSet, runs: RunTracker, skipped: SkippedLines) {
    this.#states = states
    this.#open = (state) => new SessionOutput(state, facts, runs, skipped)
    for (const state of states) this.#sessions.set(state.sessionId, this.#open(state))
  }

  read(sessionId: string, line: JsonObject): void {
    ;(this.#sessions.get(sessionId) ?? this.#start(sessionId)).read(line)
  }

  finish(): void {
    for (const session of this.#sessions.values()) session.finish()
  }

  #start(sessionId: string): SessionOutput {
    const oldest = this.#states.length < MAX_OPEN_SESSIONS ? undefined : this.#states.shift()
    if (oldest !== undefined) {
      this.#sessions.get(oldest.sessionId)?.finish()
      this.#sessions.delete(oldest.sessionId)
    }
    const state = initialOutputState(sessionId)
    const session = this.#open(state)
    this.#states.push(state)
    this.#sessions.set(sessionId, session)
    return session
  }
}
