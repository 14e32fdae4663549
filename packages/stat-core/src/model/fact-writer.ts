// For the sources whose lines each say outright whose they are, and need only be put into the model's words.

import { digest } from '../support/digest.ts'
import { asCount, asLabel, type JsonObject } from '../support/json.ts'
import { utf8Length } from '../support/text.ts'
import type { FactSet } from './fact-set.ts'
import { blankRun, type Claim, type CompactionFact, type RequestFact, type RunFact, UNDATED } from './facts.ts'
import { moveTo } from './moves.ts'
import { programOf } from './program.ts'
import type { Source } from './source.ts'
import { type Tokens, totalTokens } from './tokens.ts'

/** A thousand times the largest context window. Past it, a count is damage. */
const MAX_TOKENS = 1e9

const TARGET_INPUTS = ['command', 'pattern', 'url', 'query', 'offset', 'limit', 'start_line', 'end_line', 'view_range']

/** An absent count is 0, and one that is no count is NaN. */
export function tokenCount(value: unknown): number {
  return asCount(value, MAX_TOKENS)
}

/** Whether every count was one. */
export function areCounts(tokens: Tokens): boolean {
  return !Number.isNaN(totalTokens(tokens))
}

/** Whose a fact is, and when it was written. */
export interface Place {
  owner: Claim
  at: number
}

type RequestDetails = Partial<Pick<RequestFact, 'kind' | 'complete' | 'branch' | 'requestedModel'>>

interface Call {
  name: unknown
  input: JsonObject
  /** Among the calls of one reply. */
  position: number
  /** Used only if the tool dispatches a subagent. */
  agentType?: unknown
}

/** Adds one source's facts. Every id gets the source's name in front, so that no two agents' can meet. */
export class FactWriter {
  readonly #source: Pick<Source, 'name' | 'vocabulary'>
  readonly #facts: FactSet

  constructor(source: Pick<Source, 'name' | 'vocabulary'>, facts: FactSet) {
    this.#source = source
    this.#facts = facts
  }

  /** The lowest `evidence` wins. */
  project({ sessionId, openedAt }: Claim, folder: unknown, evidence: number): void {
    const project = asLabel(folder)
    if (project !== null) this.#facts.sessions.add({ id: sessionId, project, evidence, seenAt: openedAt })
  }

  /** From this time on, the session works in another folder. */
  move({ owner, at }: Place, folder: string): void {
    this.#facts.worktrees.add(moveTo(folder, owner.sessionId, at - 1))
  }

  request(id: string, place: Place, model: string | null, tokens: Tokens, details: RequestDetails = {}): void {
    const modes = { fast: false, usResidency: false, batch: false }
    this.#facts.requests.add({
      key: this.#named(id),
      kind: 'turn',
      ...place,
      startedAt: place.at,
      complete: true,
      charges: [{ model: model ?? 'unknown', ...tokens, webSearches: 0, ...modes }],
      requestedModel: null,
      branch: null,
      skill: null,
      ...details,
    })
    this.run(place)
  }

  /** A request that left no usage. With 0, it takes back an earlier such fact. */
  omission(id: string, place: Place, requests: 0 | 1 = 1): void {
    this.#facts.omissions.add({ id: this.#named(id), ...place, requests })
  }

  prompt(id: string, place: Place): void {
    this.#facts.prompts.add({ id: this.#named(id), ...place })
    this.run(place)
  }

  compaction(id: string, place: Place, known: Partial<Omit<CompactionFact, 'id' | keyof Place>> = {}): void {
    const unknown = { cause: null, tokensBefore: null, tokensAfter: null }
    this.#facts.compactions.add({ id: this.#named(id), ...place, ...unknown, ...known })
  }

  call(id: string, place: Place, { name, input, position, agentType }: Call): void {
    const { vocabulary } = this.#source
    const tool = asLabel(name) ?? 'unknown'
    const dispatches = vocabulary.toolKind(tool) === 'dispatch'
    const targets = TARGET_INPUTS.map((key) => input[key])
    const use = {
      ...place,
      name: tool,
      position,
      filePath: asLabel(input.path ?? input.filePath ?? input.file_path ?? input.dir_path),
      target: targets.some((value) => value !== undefined) ? digest(targets.map(plainText).join('\n')) : null,
      agentType: dispatches ? asLabel(agentType) : null,
      description: dispatches ? asLabel(input.description) : programOf(input.command),
    }
    this.#facts.addToolCall({ id: this.#named(id), use, result: null }, vocabulary)
  }

  /** `error` is the text by which the vocabulary knows the failure, or `null` if the call worked. */
  result(id: string, place: Place, output: string, error: string | null): void {
    const result = {
      evidence: place.owner.evidence,
      at: place.at,
      isError: error !== null,
      bytes: utf8Length(output),
      errorText: asLabel(error),
      errorCode: null,
    }
    this.#facts.addToolCall({ id: this.#named(id), use: null, result }, this.#source.vocabulary)
    this.run(place)
  }

  /** Notes that a run was active. What a fork copied is older than the fork, and says nothing of its runs. */
  run({ owner, at }: Place, known: Partial<RunFact> = {}): void {
    if (at < owner.openedAt) return
    const time = at === UNDATED ? null : at
    this.#facts.runs.add({ ...blankRun(owner), startedAt: time, endedAt: time, ...known })
  }

  /** Notes which call started the subagent that owns the place. */
  dispatch(callId: string, place: Place): void {
    this.run(place, { dispatchId: this.#named(callId), dispatchSeenAt: place.at, startedAt: null, endedAt: null })
  }

  #named(id: string): string {
    return `${this.#source.name}:${id}`
  }
}

function plainText(value: unknown): string {
  if (Array.isArray(value)) return value.filter((item) => typeof item === 'number').join()
  return typeof value === 'string' || typeof value === 'number' ? String(value) : ''
}
