import type { FactSet } from '../../model/fact-set.ts'
import { blankRun, type Claim, ClaimRank, MAIN } from '../../model/facts.ts'
import { digest } from '../../support/digest.ts'
import { asLabel, asObject, type JsonObject } from '../../support/json.ts'
import type { FileRole } from './file-role.ts'
import { type ReaderState, recall, remember, take } from './reader-state.ts'
import { RunTracker } from './run-tracker.ts'
import { asTeammate, teammateOf } from './teammates.ts'
import { textsOf } from './tool-blocks.ts'
import { CLAUDE_CODE } from './vocabulary.ts'

const UNNAMED_AGENT = 'sidechain'
const MAX_ANCESTORS = 64

/** Decides which session and run each line of a file belongs to. */
export class Attribution {
  readonly #role: FileRole
  readonly #state: ReaderState
  readonly #facts: FactSet
  readonly runs: RunTracker

  constructor(role: FileRole, state: ReaderState, facts: FactSet) {
    this.#role = role
    this.#state = state
    this.#facts = facts
    this.runs = new RunTracker(role.workflow)
  }

  /** The session of the latest line that named one. */
  get sessionId(): string {
    return this.#state.sessionId ?? this.#role.sessionId
  }

  /** The subagent that this file is about. */
  get agentId(): string {
    return this.#state.agentId ?? this.#role.agentId ?? UNNAMED_AGENT
  }

  /** Clients before 2.0 keep subagents in the session's file, with no id. */
  isInlineSubagent(line: JsonObject): boolean {
    return line.isSidechain === true && this.#role.kind === 'main' && asLabel(line.agentId) === null
  }

  claim(line: JsonObject, at: number): Claim {
    const agentId = this.#agentOf(line, at)
    const owner = asLabel(line.requestSessionId)
    const teammate = agentId === MAIN ? teammateOf(asLabel(line.teamName), asLabel(line.agentName)) : null
    const evidence =
      agentId !== MAIN ? ClaimRank.subagentFile : (owner ?? teammate) ? ClaimRank.namedOwner : ClaimRank.mainThread
    this.place(asLabel(line.cwd), at)
    if (owner !== null && owner !== this.sessionId) this.#noteCopy(line, owner, at)
    const claim = this.#visit(owner ?? this.sessionId, teammate ?? agentId, evidence, at)
    if (teammate !== null) this.#facts.runs.add(asTeammate(blankRun(claim), teammate))
    return claim
  }

  /** The claim of a subagent's message that a `progress` line repeats. */
  claimEcho(line: JsonObject, at: number): Claim {
    const dispatchId = asLabel(line.parentToolUseID)
    const agentId = asLabel(asObject(line.data).agentId) ?? dispatchId ?? UNNAMED_AGENT
    this.place(asLabel(line.cwd), at)
    if (dispatchId !== null) this.linkDispatch(agentId, dispatchId, at, null)
    return this.#visit(this.sessionId, agentId, ClaimRank.echo, at)
  }

  linkDispatch(agentId: string, dispatchId: string, at: number, hintedType: string | null): void {
    const run = blankRun({ source: CLAUDE_CODE, sessionId: this.sessionId, agentId })
    this.#facts.runs.add({ ...run, dispatchId, dispatchSeenAt: at, hintedType })
  }

  /** An inline subagent is later recognised by its prompt. */
  expectSubagent(dispatchId: string, prompt: unknown): void {
    if (typeof prompt === 'string') remember(this.#state.prompts, digest(prompt), dispatchId)
  }

  /** The call has ended, so a later subagent with the same prompt is another call's. */
  stopExpecting(dispatchId: string): void {
    const { prompts } = this.#state
    const index = prompts.length === 0 ? -1 : prompts.findIndex(([, id]) => id === dispatchId)
    if (index >= 0) prompts.splice(index, 1)
  }

  finish(): void {
    this.runs.flushTo(this.#facts)
  }

  #visit(sessionId: string, agentId: string, evidence: number, at: number): Claim {
    const claim = this.runs.claim(sessionId, agentId, evidence, this.#state.openedAt)
    this.runs.noteActivity(at)
    return claim
  }

  #agentOf(line: JsonObject, at: number): string {
    if (this.#role.kind === 'model-calls') return MAIN
    if (this.#role.kind === 'subagent') {
      this.#state.agentId = asLabel(line.agentId) ?? this.#state.agentId
      return this.agentId
    }
    if (line.isSidechain !== true) return MAIN
    return asLabel(line.agentId) ?? this.#inlineAgentOf(line, at)
  }

  /** Parallel inline subagents interleave, so each is followed by `parentUuid` and named after its first line. */
  #inlineAgentOf(line: JsonObject, at: number): string {
    const { chains, prompts } = this.#state
    const id = asLabel(line.uuid)
    const parentId = asLabel(line.parentUuid)
    let agentId = parentId === null ? null : recall(chains, parentId)
    if (agentId === null && line.type === 'user' && parentId === null) {
      agentId = id ?? UNNAMED_AGENT
      const [prompt] = textsOf(asObject(line.message).content)
      const dispatchId = typeof prompt === 'string' ? take(prompts, digest(prompt)) : null
      if (dispatchId !== null) this.linkDispatch(agentId, dispatchId, at, null)
    }
    agentId ??= chains.at(-1)?.[1] ?? UNNAMED_AGENT
    if (id !== null) remember(chains, id, agentId)
    return agentId
  }

  /** The first working directory of each session in the file is its project. */
  place(project: string | null, at: number): void {
    if (project === null || this.#state.placedSessionId === this.sessionId) return
    const evidence = this.#role.kind === 'main' ? ClaimRank.mainThread : ClaimRank.subagentFile
    this.#facts.sessions.add({ id: this.sessionId, project, evidence, seenAt: at })
    this.#state.placedSessionId = this.sessionId
  }

  #noteCopy(line: JsonObject, owner: string, at: number): void {
    const state = this.#state
    state.lastCopiedAt = Math.max(state.lastCopiedAt, at)
    if (state.copiedFrom.at(-1) === owner) return
    state.copiedFrom = [...state.copiedFrom.filter((id) => id !== owner), owner].slice(-MAX_ANCESTORS)
    // The owner's own file may be gone, and then the copy is all that says where it ran.
    const project = asLabel(line.cwd)
    if (project !== null) this.#facts.sessions.add({ id: owner, project, evidence: ClaimRank.echo, seenAt: at })
  }
}
