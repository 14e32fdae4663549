import type { FactSet } from '../../model/fact-set.ts'
import { blankRun, type Claim, ClaimRank, MAIN, type RequestFact, UNDATED } from '../../model/facts.ts'
import { CUT_PREFIX, relayedKey, uncutKey } from '../../model/merge.ts'
import { moveTo } from '../../model/moves.ts'
import { countUnknownType } from '../../model/skipped.ts'
import type { LineReader } from '../../model/source.ts'
import { type Tokens, totalTokens } from '../../model/tokens.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject } from '../../support/json.ts'
import { MINUTE } from '../../time/calendar.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { Attribution } from './attribution.ts'
import { cacheMissOf, pausedCharges, readCharges, SYNTHETIC_MODEL } from './charges.ts'
import { type FileRole, fileRoleOf } from './file-role.ts'
import { HeadlessReader, headlessSessionOf } from './headless/reader.ts'
import { readLimitNotice } from './limit-notice.ts'
import { isPrompt } from './prompts.ts'
import { initialReaderState, MAX_RECENT, type ReaderState, recall, remember } from './reader-state.ts'
import { readAgentMeta, readCompaction, readCostState, readPullRequest, readWorktree } from './records.ts'
import { noteSkillCall, noteTurn } from './skills.ts'
import { readToolResult, readToolUse } from './tool-blocks.ts'
import { toolKind, vocabulary } from './vocabulary.ts'
import { warmUpHintOf } from './warm-up.ts'

/** Types of line that are known to hold nothing for the ledger. Any other unread type is reported. */
export const IGNORED_LINE_TYPES: ReadonlySet<string> = new Set([
  'agent-name',
  'ai-title',
  'api-request',
  'api-request-blob',
  'api-request-route',
  'api-request-shape',
  'atis-latch',
  'bridge-session',
  'call-started',
  'custom-title',
  'file-history-delta',
  'file-history-snapshot',
  'fork-context-ref',
  'last-prompt',
  'mode',
  'permission-mode',
  'queue-operation',
  'summary',
  'tools-used',
])

/** A reply follows the line above it by less than this. */
const LONGEST_REPLY = 15 * MINUTE

/**
 * Turns the lines of one file into facts. Fields are checked one by one, not by a schema:
 * only what is read may disqualify a line, and this is the hot path of a sync.
 */
export class TranscriptReader implements LineReader {
  readonly state: ReaderState
  readonly role: FileRole
  readonly attribution: Attribution
  readonly #facts: FactSet
  readonly #headless: HeadlessReader

  constructor(path: string, facts: FactSet, state: ReaderState = initialReaderState()) {
    this.state = state
    this.role = fileRoleOf(path)
    this.attribution = new Attribution(this.role, state, facts)
    this.#facts = facts
    this.#headless = new HeadlessReader(state.headless, facts, this.attribution.runs, state.skipped)
  }

  read(line: JsonObject): void {
    const headlessSession = headlessSessionOf(line)
    if (headlessSession !== null) {
      this.#headless.read(headlessSession, line)
      return
    }
    const at = this.pass(this.#timeOf(line), asLabel(line.sessionId))
    if (this.role.kind === 'model-calls') {
      this.#readModelCall(line, at)
      return
    }
    switch (line.type) {
      case 'assistant':
      case 'user':
        this.#readOwnMessage(line, at)
        break
      case 'progress':
        this.#readEcho(line, at)
        break
      case 'system':
      case 'attachment':
        if (isCompactionBoundary(line)) this.#readBoundary(line, at)
        else if (this.attribution.isInlineSubagent(line)) this.attribution.claim(line, at)
        else if (this.role.kind === 'main' && isPrompt(line))
          this.ask(originalIdOf(line), this.attribution.claim(line, at), at)
        break
      case 'pr-link':
        this.#readPullRequest(line, at)
        break
      case 'worktree-state':
        this.#readWorktree(line, at)
        break
      case 'relocated':
        this.#readRelocation(asLabel(line.relocatedCwd), at)
        break
      case 'cost-state':
        this.#readCostState(line)
        break
      default: {
        const type = asLabel(line.type) ?? '(none)'
        if (IGNORED_LINE_TYPES.has(type)) break
        if (isObject(asObject(line.message).usage)) this.state.skipped.invalidUsage++
        else countUnknownType(this.state.skipped, type.slice(0, 64))
      }
    }
  }

  readSidecar(text: string): boolean {
    const run = readAgentMeta(text, this.attribution.sessionId, this.attribution.agentId)
    if (run !== null) this.#facts.runs.add(run)
    return run !== null
  }

  finish(): void {
    this.#headless.finish()
    this.attribution.finish()
  }

  /** All that is taken from a line that holds no fact. Returns its time. */
  pass(at: number | null, sessionId: string | null): number {
    const { state } = this
    state.sessionId = sessionId ?? state.sessionId
    if (at === null) return state.latestAt
    if (state.openedAt === UNDATED) state.openedAt = at
    if (at > state.latestAt) state.latestAt = at
    return at
  }

  /** A fork's copy of a prompt does not name its owner, but the copy of the reply does. */
  answer(owner: Claim): void {
    const { unanswered } = this.state
    if (unanswered.length === 0 || owner.agentId !== MAIN) return
    for (const [id, at] of unanswered.splice(0)) {
      if (owner.evidence === ClaimRank.namedOwner) this.#facts.prompts.add({ id, owner, at })
    }
  }

  /** Notes a person's prompt. */
  ask(uuid: string | null, owner: Claim, at: number): void {
    if (owner.agentId !== MAIN) return
    const id = uuid ?? `${owner.sessionId}@${at}`
    const { unanswered } = this.state
    this.#facts.prompts.add({ id, owner, at })
    if (unanswered.push([id, at]) > MAX_RECENT) unanswered.shift()
  }

  /** The Agent SDK stamps the last line that it copies into a fork with the time of forking. */
  #timeOf(line: JsonObject): number | null {
    const at = readTimestamp(line.timestamp)
    const { latestAt } = this.state
    const isCopiedReply = line.type === 'assistant' && isObject(line.forkedFrom)
    return isCopiedReply && at !== null && latestAt !== UNDATED && at - latestAt > LONGEST_REPLY ? latestAt : at
  }

  #readOwnMessage(line: JsonObject, at: number): void {
    const { state } = this
    const owner = this.attribution.claim(line, at)
    if (owner.evidence === ClaimRank.subagentFile) {
      const opensRun =
        this.role.kind === 'main' ? line.type === 'user' && line.parentUuid === null : state.firstMessageId === null
      const hintedType = warmUpHintOf(line, opensRun, state)
      if (hintedType !== null) this.#facts.runs.add({ ...blankRun(owner), hintedType })
    }
    state.firstMessageId ??= asLabel(line.uuid)
    this.#readMessage(line, line, owner, at)
    if (line.type === 'assistant') this.answer(owner)
    else if (isPrompt(line)) {
      this.ask(originalIdOf(line), owner, at)
      if (this.role.kind === 'main' && this.#isOwnThread(owner)) noteTurn(state, line)
    }
  }

  /** Not a subagent that a session's file holds or echoes. */
  #isOwnThread({ evidence }: Claim): boolean {
    return evidence < (this.role.kind === 'main' ? ClaimRank.subagentFile : ClaimRank.echo)
  }

  #readPullRequest(line: JsonObject, at: number): void {
    const pullRequest = readPullRequest(line, this.attribution.sessionId, at)
    if (pullRequest !== null) this.#facts.pullRequests.add(pullRequest)
  }

  /** The client repeats the line, so only a change is a fact. */
  #readWorktree(line: JsonObject, at: number): void {
    const worktree = readWorktree(line, this.attribution.sessionId, at)
    const { state } = this
    if (worktree.path === state.worktreePath) return
    this.#facts.worktrees.add(worktree.path === null ? moveTo(state.enteredFrom, worktree.sessionId, at) : worktree)
    state.worktreePath = worktree.path
    state.enteredFrom = worktree.enteredFrom
  }

  #readRelocation(path: string | null, at: number): void {
    if (path === null || path === this.state.relocatedTo) return
    this.state.relocatedTo = path
    if (path !== this.state.worktreePath) this.#facts.worktrees.add(moveTo(path, this.attribution.sessionId, at))
  }

  #readEcho(line: JsonObject, lineAt: number): void {
    const entry = echoedEntry(line)
    if (entry === null) return
    const at = readTimestamp(entry.timestamp) ?? lineAt
    this.#readMessage(entry, line, this.attribution.claimEcho(line, at), at)
  }

  /** `entry` is the line itself, or the subagent's line inside a `progress` line. */
  #readMessage(entry: JsonObject, line: JsonObject, owner: Claim, at: number): void {
    const message = asObject(entry.message)
    if (entry.type === 'assistant') this.#readRequest(entry, line, owner, at)
    const limit = message.model === SYNTHETIC_MODEL ? readLimitNotice(message, at) : null
    if (limit !== null) this.#facts.limits.add(limit)
    for (const item of asArray(message.content)) {
      const block = asObject(item)
      if (this.#isOwnThread(owner)) noteSkillCall(this.state, block, line)
      if (block.type === 'tool_use') this.#readToolUse(block, owner, at)
      else if (block.type === 'tool_result') this.#readToolResult(block, entry, owner, at)
    }
  }

  #readRequest(entry: JsonObject, line: JsonObject, owner: Claim, at: number): void {
    const message = asObject(entry.message)
    // The client's own count leaves these lines out, unless one is what it kept of a reply that was cut short.
    if (entry.isUnmetered === true && !asLabel(message.id)?.startsWith(CUT_PREFIX)) return
    const charges = this.#chargesOf(message.usage, message.model)
    if (charges === null) return
    const cacheMiss = cacheMissOf(message)
    if (cacheMiss !== undefined) charges[0].cacheMiss = cacheMiss
    charges.push(...pausedCharges(message))
    const key = requestKeyOf(entry, message, charges[0]) ?? this.#keyForLoneLine(owner, at, charges)
    const requestedModel = asLabel(entry.requestedModel)
    if (entry === line && owner.sessionId === this.attribution.sessionId) this.state.ownWorkFrom ??= at
    this.#facts.requests.add({
      key: uncutKey(key),
      kind: 'turn',
      owner,
      at,
      startedAt: at,
      complete: asLabel(message.stop_reason) !== null,
      charges,
      requestedModel: requestedModel === charges[0].model ? null : requestedModel,
      branch: asLabel(line.gitBranch),
      skill: asLabel(entry.attributionSkill) ?? (this.#isOwnThread(owner) ? this.state.skill : null),
    })
  }

  #readToolUse(block: JsonObject, owner: Claim, at: number): void {
    const id = asLabel(block.id)
    if (id === null) return
    const use = readToolUse(block, { owner, at, position: this.state.toolUses++ })
    this.#facts.addToolCall({ id, use, result: null }, vocabulary)
    if (toolKind(block.name) === 'dispatch') this.attribution.expectSubagent(id, asObject(block.input).prompt)
  }

  #readToolResult(block: JsonObject, entry: JsonObject, owner: Claim, at: number): void {
    const id = asLabel(block.tool_use_id)
    if (id === null) return
    this.#facts.addToolCall({ id, use: null, result: readToolResult(block, entry, owner.evidence, at) }, vocabulary)
    this.attribution.stopExpecting(id)
    const outcome = asObject(entry.toolUseResult)
    const agentId = asLabel(outcome.agentId)
    if (agentId !== null) this.attribution.linkDispatch(agentId, id, at, asLabel(outcome.agentType))
  }

  /** The model is on the line that sent the call, and the usage on a later line of the same chain. */
  #readModelCall(line: JsonObject, at: number): void {
    const { chains } = this.state
    const call = asObject(line.attachment)
    const model =
      asLabel(asObject(call.sent).model) ?? recall(chains, asLabel(line.parentUuid) ?? '') ?? chains.at(-1)?.[1]
    if (model !== undefined) remember(chains, asLabel(line.uuid) ?? '-', model)

    const came = asObject(call.came)
    const charges =
      call.type === 'model_call' && isObject(came.usage) && came.isAnswered !== false
        ? this.#chargesOf(came.usage, model)
        : null
    if (charges === null) return
    const owner = this.attribution.claim(line, at)
    this.#facts.requests.add({
      key: asLabel(came.requestId) ?? asLabel(line.uuid) ?? this.#keyForLoneLine(owner, at, charges),
      kind: 'compaction',
      owner,
      at,
      startedAt: at,
      complete: asLabel(came.stop_reason) !== null,
      charges,
      requestedModel: null,
      branch: asLabel(line.gitBranch),
      skill: null,
    })
  }

  #readBoundary(line: JsonObject, at: number): void {
    const owner = this.attribution.claim(line, at)
    const compaction = readCompaction(asLabel(line.uuid), asObject(line.compactMetadata), owner, at)
    this.state.firstMessageId ??= compaction.id
    this.state.lastBoundaryId = compaction.id
    this.#facts.compactions.add(compaction)
  }

  #readCostState(line: JsonObject): void {
    const costState = readCostState(line, this.attribution.sessionId, this.state)
    if (costState === null) this.state.skipped.invalidUsage++
    else this.#facts.clientTotals.add(costState)
  }

  #chargesOf(usage: unknown, model: unknown): RequestFact['charges'] | null {
    const charges = readCharges(asObject(usage), model)
    if (charges === 'invalid') this.state.skipped.invalidUsage++
    return typeof charges === 'string' ? null : charges
  }

  /** Holds no path or offset, so that the line keeps its key when its file is moved or saved differently. */
  #keyForLoneLine(owner: Claim, at: number, [charge]: RequestFact['charges']): string {
    return ['line', owner.sessionId, owner.agentId, this.state.requestsWithoutId++, at, totalTokens(charge)].join(':')
  }
}

/** The Agent SDK gives the lines of a fork new ids. */
function originalIdOf(line: JsonObject): string | null {
  return asLabel(asObject(line.forkedFrom).messageUuid) ?? asLabel(line.uuid)
}

function isCompactionBoundary(line: JsonObject): boolean {
  return line.type === 'system' && line.subtype === 'compact_boundary'
}

/** The subagent's line inside a `progress` line, if it holds one. */
function echoedEntry(line: JsonObject): JsonObject | null {
  const entry = asObject(asObject(line.data).message)
  return entry.type === 'assistant' || entry.type === 'user' ? entry : null
}

/** What identifies the request of an `assistant` line, or `null` if the line stands alone. */
function requestKeyOf(line: JsonObject, message: JsonObject, tokens: Tokens): string | null {
  const messageId = asLabel(message.id)
  const requestId = asLabel(line.requestId)
  if (messageId === null) return requestId ?? asLabel(line.uuid)
  return requestId === null ? relayedKey(messageId, tokens) : messageId
}
