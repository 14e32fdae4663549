// A chat is a journal: a message is written again whenever it changes, under its id. What a rewind or a compression takes
// out of the chat was billed all the same, so nothing here is ever withdrawn. An older chat is one document.

import type { FactSet } from '../../model/fact-set.ts'
import { areCounts, FactWriter, type Place, tokenCount } from '../../model/fact-writer.ts'
import { ClaimRank, MAIN, UNDATED } from '../../model/facts.ts'
import { noSkippedLines, type SkippedLines } from '../../model/skipped.ts'
import type { LineReader } from '../../model/source.ts'
import { type Tokens, totalTokens } from '../../model/tokens.ts'
import { asArray, asLabel, asObject, isObject, type JsonObject, textIn } from '../../support/json.ts'
import { readTimestamp } from '../../time/timestamps.ts'
import { GEMINI, vocabulary } from './vocabulary.ts'

export interface ChatState {
  skipped: SkippedLines
  sessionId: string
  agentId: string
  openedAt: number
  lastAt: number
  /** Of the last reply. An empty reply names none. */
  model: string | null
  /** It counts once a model answers it, since a compression writes old prompts again under new ids. */
  prompt: [id: string, at: number] | null
  /** The last reply that had no counts. They may still come. */
  uncounted: string | null
}

/** What the client puts in the model's mouth after a summary. Nothing else marks a compression. */
const AFTER_SUMMARY = 'Got it. Thanks for the additional context!'
const NOT_A_PROMPT = /^\s*(?:$|<session_context>|<hook_context>)/
const EXIT_CODE = /\n(Exit Code: -?[1-9]\d*)\n/

export class ChatReader implements LineReader {
  readonly state: ChatState
  readonly #write: FactWriter
  /** From the file's own upwards. */
  readonly #folders: string[]

  constructor(path: string, facts: FactSet, state?: ChatState) {
    const [fileName = '', ...folders] = path.split(/[\\/]/).reverse()
    this.#write = new FactWriter({ name: GEMINI, vocabulary }, facts)
    this.#folders = folders
    this.state = state ?? {
      skipped: noSkippedLines(),
      ...this.#runNamed(fileName.replace(/\.jsonl?$/, '')),
      openedAt: UNDATED,
      lastAt: UNDATED,
      model: null,
      prompt: null,
      uncounted: null,
    }
  }

  read(line: JsonObject): void {
    const sessionId = asLabel(line.sessionId)
    if (line.type !== undefined) this.#readMessage(line)
    else if (sessionId !== null) this.#readHeader(sessionId, line)
    for (const message of asArray(line.messages ?? asObject(line.$set).messages)) this.#readMessage(asObject(message))
    // A subagent's compression writes over its first messages.
    for (const update of asArray(asObject(line.$patch).updates)) this.#noteCompression(asObject(update))
  }

  /** The file that names the project's path. */
  readSidecar(text: string): boolean {
    if (this.state.openedAt !== UNDATED) this.#write.project(this.#place().owner, text.trim(), ClaimRank.namedOwner)
    return true
  }

  #runNamed(id: string): Pick<ChatState, 'sessionId' | 'agentId'> {
    const [folder = '', parent] = this.#folders
    return parent === 'chats' && folder !== 'chats'
      ? { sessionId: folder, agentId: id }
      : { sessionId: id, agentId: MAIN }
  }

  #readHeader(id: string, header: JsonObject): void {
    const { state } = this
    Object.assign(state, this.#runNamed(id))
    state.lastAt = readTimestamp(header.startTime) ?? state.lastAt
    state.openedAt ||= state.lastAt
    // A chat has only a hash of its project's path. Failing the file that names it, the folder's name must do.
    const chats = this.#folders.indexOf('chats')
    if (chats >= 0) this.#write.project(this.#place().owner, this.#folders[chats + 1], ClaimRank.echo)
  }

  #readMessage(message: JsonObject): void {
    const { state } = this
    const id = asLabel(message.id)
    state.lastAt = readTimestamp(message.timestamp) ?? state.lastAt
    state.openedAt ||= state.lastAt
    if (id !== null && message.type === 'gemini') this.#readReply(id, message)
    else if (isObject(message.tokens)) state.skipped.invalidUsage++
    else if (id !== null && message.type === 'user' && state.agentId === MAIN) {
      if (!NOT_A_PROMPT.test(textIn(message.content))) state.prompt = [id, state.lastAt]
    }
  }

  #readReply(id: string, reply: JsonObject): void {
    const { state } = this
    const place = this.#place()
    const model = asLabel(reply.model)
    if (model === null) this.#noteCompression(reply)
    else if (state.prompt !== null) this.#write.prompt(state.prompt[0], { ...place, at: state.prompt[1] })
    state.prompt = null
    state.model = model ?? state.model

    const tokens = isObject(reply.tokens) ? tokensOf(reply.tokens) : null
    if (tokens !== null && !areCounts(tokens)) state.skipped.invalidUsage++
    else if (tokens !== null && totalTokens(tokens) > 0) {
      this.#write.request(id, place, state.model, tokens)
      if (state.uncounted === id) this.#write.omission(id, place, 0)
    } else if (model !== null && reply.tokens !== undefined) {
      this.#write.omission(id, place)
      state.uncounted = id
    }
    for (const [position, call] of asArray(reply.toolCalls).entries())
      this.#readCall(id, asObject(call), position, place)
  }

  #readCall(replyId: string, call: JsonObject, position: number, place: Place): void {
    const id = `${replyId}:${asLabel(call.id) ?? position}`
    const input = asObject(call.args)
    this.#write.call(id, place, { name: call.name, input, position, agentType: input.agent_name })
    const agentId = asLabel(call.agentId)
    if (agentId !== null) this.#write.dispatch(id, { ...place, owner: { ...place.owner, agentId } })
    if (call.status !== 'success' && call.status !== 'error' && call.status !== 'cancelled') return

    const responses = asArray(call.result).map((part) => asObject(asObject(part).functionResponse))
    const answer = asObject((responses.find((response) => response.id === call.id) ?? responses[0])?.response)
    const text = textIn(answer.output ?? answer.error)
    const exit = call.name === 'run_shell_command' ? EXIT_CODE.exec(text.slice(-200))?.[1] : undefined
    const ended = { ...place, at: readTimestamp(call.timestamp) ?? place.at }
    this.#write.result(id, ended, text, call.status === 'success' ? (exit ?? null) : text)
    // A search is itself a request to a model.
    if (call.name === 'google_web_search' && call.status === 'success') this.#write.omission(id, ended)
  }

  /** A compression takes two requests, one to write the summary and one to check it, and records neither. */
  #noteCompression(message: JsonObject): void {
    const id = asLabel(message.id)
    if (id === null || textIn(message.content) !== AFTER_SUMMARY) return
    const place = this.#place()
    this.#write.compaction(id, place)
    for (const step of ['summary', 'check']) this.#write.omission(`${id}:${step}`, place)
  }

  #place(): Place {
    const { sessionId, agentId, openedAt, lastAt } = this.state
    return { owner: { source: GEMINI, sessionId, agentId, evidence: ClaimRank.mainThread, openedAt }, at: lastAt }
  }
}

/** `input` includes what was cached, and leaves out the prompts of built-in tools. `output` leaves out thinking. */
function tokensOf({ input, output, cached, thoughts, tool }: JsonObject): Tokens {
  const cacheReadTokens = tokenCount(cached)
  return {
    inputTokens: Math.max(0, tokenCount(input) - cacheReadTokens) + tokenCount(tool),
    outputTokens: tokenCount(output) + tokenCount(thoughts),
    cacheWrite5mTokens: 0,
    cacheWrite1hTokens: 0,
    cacheReadTokens,
  }
}
