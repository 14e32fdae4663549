import type { FactSet } from '../../../model/fact-set.ts'
import { ClaimRank, MAIN, type ToolCallFact, UNDATED } from '../../../model/facts.ts'
import { readLine, type Shortcut } from '../../../model/source.ts'
import { type Cell, Skimmer } from '../../../support/skim/skimmer.ts'
import { readTimestamp } from '../../../time/timestamps.ts'
import { QUEUED_PROMPT } from '../prompts.ts'
import { IGNORED_LINE_TYPES, type TranscriptReader } from '../reader.ts'
import { teammateOf } from '../teammates.ts'
import { vocabulary } from '../vocabulary.ts'
import { ATTACHMENT, DATA, ENTRY, LINE } from './line-shape.ts'
import { type SkimmedEntry, skimEntry, skimsAsPrompt } from './skimmed-entry.ts'

/**
 * Reads the ordinary lines, all but a few in a hundred, without parsing them. It changes nothing until it is sure of
 * a line, and hands any other to the reader's full parse. The facts must be the same either way.
 */
export class LineShortcut implements Shortcut {
  readonly #skimmer = new Skimmer(LINE, readTimestamp)
  readonly input = this.#skimmer.input

  read(length: number, reader: TranscriptReader, facts: FactSet): void {
    const skimmer = this.#skimmer
    const mayBeOrdinary = reader.role.kind !== 'model-calls'
    skimmer.start(length)
    for (let line = skimmer.nextLine(); line !== 0; line = skimmer.nextLine()) {
      const isRead = mayBeOrdinary && !skimmer.isUnsure && this.#readLine(skimmer.members(line), reader, facts)
      if (!isRead) readLine(reader, skimmer.lineText())
    }
  }

  #readLine(line: Cell, reader: TranscriptReader, facts: FactSet): boolean {
    const skimmer = this.#skimmer
    const type = skimmer.label(line + LINE.at.type)
    const at = skimmer.time(line + LINE.at.timestamp)
    const sessionId = skimmer.label(line + LINE.at.sessionId)
    // Subagents in a session's own file are followed from line to line, which only the reader does.
    if (reader.role.kind === 'main' && skimmer.isTrue(line + LINE.at.isSidechain)) return false

    if (type === 'assistant' || type === 'user') {
      return at !== null && sessionId !== null && this.#readMessage(line, sessionId, at, reader, facts)
    }
    if (type === 'progress' && skimmer.has(skimmer.members(line + LINE.at.data) + DATA.at.message)) {
      return at !== null && sessionId !== null && this.#readEcho(line, sessionId, at, reader, facts)
    }
    // Headless output names its session in another way.
    if (type === 'system' && sessionId === null) return false
    if (!this.#isQuiet(line, type) || skimmer.isUnsure) return false
    reader.pass(at, sessionId)
    return true
  }

  #isQuiet(line: Cell, type: string | null): boolean {
    const skimmer = this.#skimmer
    if (type === 'progress') return true
    if (type === 'attachment')
      return skimmer.label(skimmer.members(line + LINE.at.attachment) + ATTACHMENT.at.type) !== QUEUED_PROMPT
    if (type === 'system') return skimmer.label(line + LINE.at.subtype) !== 'compact_boundary'
    return type !== null && IGNORED_LINE_TYPES.has(type)
  }

  #readMessage(line: Cell, sessionId: string, at: number, reader: TranscriptReader, facts: FactSet): boolean {
    const skimmer = this.#skimmer
    const { state, attribution } = reader
    const isMain = reader.role.kind === 'main'
    if (this.#needsReader(line, reader)) return false
    const namedAgent = isMain ? null : skimmer.label(line + LINE.at.agentId)
    const owner = attribution.runs.claim(
      sessionId,
      isMain ? MAIN : (namedAgent ?? attribution.agentId),
      isMain ? ClaimRank.mainThread : ClaimRank.subagentFile,
      state.openedAt === UNDATED ? at : state.openedAt,
    )
    const entry = skimEntry(skimmer, line, line, owner, at, state.toolUses)
    const firstMessageId = state.firstMessageId ?? skimmer.label(line + LINE.at.uuid)
    const project = state.placedSessionId === sessionId ? null : skimmer.label(line + LINE.at.cwd)
    const asks = isMain && entry.request === null && !entry.calls.some(isResult) && skimsAsPrompt(skimmer, line)
    const promptId = asks ? skimmer.label(line + LINE.at.uuid) : null
    if (skimmer.isUnsure) return false

    reader.pass(at, sessionId)
    state.firstMessageId = firstMessageId
    state.agentId = namedAgent ?? state.agentId
    if (entry.request !== null) {
      state.ownWorkFrom ??= at
      entry.request.skill ??= state.skill
      reader.answer(owner)
    }
    if (asks) {
      reader.ask(promptId, owner, at)
      state.skill = null
    }
    if (project !== null) attribution.place(project, at)
    record(entry, at, reader, facts)
    return true
  }

  /** A copy, a teammate's line, one that may load a skill, or one that may show a warm-up. */
  #needsReader(line: Cell, { role, state }: TranscriptReader): boolean {
    const skimmer = this.#skimmer
    return (
      skimmer.has(line + LINE.at.requestSessionId) ||
      skimmer.has(line + LINE.at.forkedFrom) ||
      teammateOf(skimmer.label(line + LINE.at.teamName), skimmer.label(line + LINE.at.agentName)) !== null ||
      state.skillCall !== null ||
      (role.kind === 'subagent' && (state.firstMessageId === null || state.isLoneReply))
    )
  }

  #readEcho(line: Cell, sessionId: string, lineAt: number, reader: TranscriptReader, facts: FactSet): boolean {
    const skimmer = this.#skimmer
    const { state, attribution } = reader
    const data = skimmer.members(line + LINE.at.data)
    const echo = skimmer.members(data + DATA.at.message)
    const agentId = skimmer.label(data + DATA.at.agentId)
    const dispatchId = skimmer.label(line + LINE.at.parentToolUseID)
    if (agentId === null || dispatchId === null || state.placedSessionId !== sessionId || state.openedAt === UNDATED)
      return false

    const at = skimmer.time(echo + ENTRY.at.timestamp) ?? lineAt
    const owner = attribution.runs.claim(sessionId, agentId, ClaimRank.echo, state.openedAt)
    const entry = skimEntry(skimmer, echo, line, owner, at, state.toolUses)
    if (skimmer.isUnsure) return false

    reader.pass(lineAt, sessionId)
    attribution.linkDispatch(agentId, dispatchId, at, null)
    record(entry, at, reader, facts)
    return true
  }
}

function isResult(call: ToolCallFact): boolean {
  return call.use === null
}

function record(entry: SkimmedEntry, at: number, { state, attribution }: TranscriptReader, facts: FactSet): void {
  attribution.runs.noteActivity(at)
  if (entry.request !== null) facts.requests.add(entry.request)
  for (const call of entry.calls) {
    facts.addToolCall(call, vocabulary)
    if (call.use !== null) {
      state.toolUses++
    } else {
      attribution.stopExpecting(call.id)
      if (entry.agentId !== null) attribution.linkDispatch(entry.agentId, call.id, at, entry.agentType)
    }
  }
}
