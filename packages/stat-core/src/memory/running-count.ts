import { BURN_WINDOW } from '../analysis/activity/burn.ts'
import { budgetedTokens, type SpendRow, sumSpend } from '../analysis/budgets/spend.ts'
import { FactSet } from '../model/fact-set.ts'
import { blankRun, MAIN, type RequestFact, type RunFact, type RunName } from '../model/facts.ts'
import { foldRequest, type KeptRequests, mergeRequests, mergeRuns } from '../model/merge.ts'
import type { LineReader, Source } from '../model/source.ts'
import { modesOf, totalTokens } from '../model/tokens.ts'
import { type ContextChange, contextReader, type RequestStart, type WorkContext } from '../model/work.ts'
import { totalCost, toUsd } from '../pricing/money.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { priceRequest } from '../pricing/usage.ts'
import { isObject, type JsonObject } from '../support/json.ts'
import { type PackedRequest, PackedRequests, type PackedState } from './packed-requests.ts'

/** The row of a request that is another session's. */
const NO_ROW = -1

/** A subagent's rows name no bead, since what decides it may be read later. */
type Row = [day: string, agentId: string, bead: string | null, cost: number, tokens: number, unpriced: number]

type RunLink = Pick<RunFact, 'agentId' | 'metaParentAgentId' | 'dispatchId' | 'dispatchSeenAt'>

/** All that a `RunningCount` remembers, as plain JSON. */
export interface CountState {
  readers: Record<string, LineReader['state']>
  requests: PackedState
  rows: Row[]
  runs: RunLink[]
  dispatches: [id: string, by: { agentId: string; at: number }][]
  /** Each subagent's first request, and each at which the main thread changed its branch. */
  starts: RequestStart[]
  latest?: LatestRequest
  recent?: [at: number, cost: number][]
}

/** The main thread's. `isLongLived` is whether the cache that it left lasts an hour. */
export interface LatestRequest {
  at: number
  model: string
  modes: number
  /** With its reply, which the next request sends too. 0 after a compaction. */
  tokens: number
  isLongLived: boolean
}

/** What a count depends on. A state holds only for the prices, pattern and days that it was made with. */
export interface CountRules {
  sessionId: string
  source: Source
  book: PriceBook
  timeline: readonly ContextChange[]
  beadPattern: string | undefined
  /** As `2026-06-01`. */
  dayAt(time: number): string
}

/** One session's spend, from lines as they are written. Files may come in any order, other sessions' among them. */
export class RunningCount implements KeptRequests<PackedRequest> {
  latest: LatestRequest | undefined
  readonly #rules: CountRules
  readonly #readers: CountState['readers']
  readonly #requests: PackedRequests
  readonly #rows: Row[]
  readonly #runs: Map<string, RunLink>
  readonly #dispatches: Map<string, { agentId: string; at: number }>
  readonly #starts: RequestStart[]
  readonly #costByTime: Map<number, number>
  readonly #mainContextOf: (request: RequestStart) => WorkContext

  constructor(rules: CountRules, state?: CountState) {
    this.#rules = rules
    this.#readers = state?.readers ?? {}
    this.#requests = new PackedRequests(state?.requests)
    this.#rows = state?.rows ?? []
    this.#runs = new Map(state?.runs.map((run) => [run.agentId, run]))
    this.#dispatches = new Map(state?.dispatches)
    this.#starts = state?.starts ?? []
    this.latest = state?.latest
    this.#costByTime = new Map(state?.recent)
    this.#mainContextOf = contextReader({ ...rules, runs: [], requests: [] })
  }

  get state(): CountState {
    return {
      readers: this.#readers,
      requests: this.#requests.state,
      rows: this.#rows,
      runs: [...this.#runs.values()],
      dispatches: [...this.#dispatches],
      starts: this.#starts,
      latest: this.latest,
      recent: this.recent().map(({ at, cost }) => [at, cost]),
    }
  }

  /** Takes the next parsed lines of a file, and the text of its sidecar. Returns whether they held a request. */
  read(path: string, lines: readonly unknown[], sidecar: string | null): boolean {
    const facts = new FactSet()
    const reader = this.#rules.source.open(path, facts, this.#readers[path])
    for (const line of lines) if (isObject(line)) reader.read(line)
    if (sidecar !== null) reader.readSidecar?.(sidecar)
    reader.finish?.()
    this.#readers[path] = reader.state

    const { requests, runs, toolCalls, compactions } = facts.withRepeats()
    for (const request of requests) this.#noteLatest(request)
    for (const { owner, at } of compactions)
      if (this.latest && this.#isOwn(owner) && owner.agentId === MAIN && at >= this.latest.at) this.latest.tokens = 0
    for (const request of requests) foldRequest(this, unplaced(request), (a, b) => unplaced(mergeRequests(a, b)))
    for (const run of runs) if (this.#isOwn(run)) this.#link(run)
    for (const { id, use } of toolCalls)
      if (use?.agentType && this.#isOwn(use.owner) && !this.#dispatches.has(id))
        this.#dispatches.set(id, { agentId: use.owner.agentId, at: use.at })
    return requests.length > 0
  }

  /** Takes a last line that has no line feed yet. It will be given again, so the reader does not move on. */
  readAhead(path: string, line: JsonObject): void {
    const state = this.#readers[path]
    if (state !== undefined) this.#readers[path] = structuredClone(state)
    this.read(path, [line], null)
    if (state === undefined) this.rewind(path)
    else this.#readers[path] = state
  }

  /** The next lines of this file are its first. What it held stays counted. */
  rewind(path: string): void {
    delete this.#readers[path]
  }

  /** By day, bead and lane. */
  spend(): (SpendRow & { isSubagent: boolean })[] {
    const runs = [...this.#runs.values()].map(({ agentId, metaParentAgentId, dispatchId }) => {
      const dispatch = this.#dispatches.get(dispatchId ?? '')
      return {
        agentId,
        parentAgentId: metaParentAgentId ?? dispatch?.agentId ?? null,
        dispatchedAt: dispatch?.at ?? null,
      }
    })
    const contextOf = contextReader({ ...this.#rules, runs, requests: this.#starts })
    const beads = new Map(this.#starts.map((start) => [start.agentId, contextOf(start).bead]))
    const sums = new Map<string, SpendRow & { isSubagent: boolean }>()
    for (const [day, agentId, mainBead, cost, tokens, unpricedRequests] of this.#rows) {
      const isSubagent = agentId !== MAIN
      const place = { day, bead: isSubagent ? (beads.get(agentId) ?? null) : mainBead, isSubagent }
      const key = JSON.stringify(place)
      const spend = { costUsd: toUsd(cost), tokens, unpricedRequests }
      sums.set(key, { ...place, ...sumSpend([spend, sums.get(key) ?? sumSpend([])]) })
    }
    return [...sums.values()]
  }

  /** The costs of the hour before the main thread's latest request, and of all since. */
  recent(): { at: number; cost: number }[] {
    const from = (this.latest?.at ?? 0) - BURN_WINDOW
    return [...this.#costByTime].flatMap(([at, cost]) => (at > from && cost > 0 ? { at, cost } : []))
  }

  /** What the main thread works on at a time after its latest request. */
  contextAt(startedAt: number): WorkContext {
    return this.#mainContextOf({ agentId: MAIN, startedAt, branch: this.#latestStart(MAIN)?.branch ?? null })
  }

  get(key: string): PackedRequest | undefined {
    return this.#requests.get(key)
  }

  replace(old: PackedRequest[], request: PackedRequest): void {
    for (const known of old) {
      this.#requests.delete(known.key)
      this.#add(known, -1)
    }
    const placed = { ...request, row: this.#isOwn(request.owner) ? this.#place(request) : NO_ROW }
    this.#requests.add(placed)
    this.#add(placed, 1)
  }

  #isOwn({ sessionId }: RunName): boolean {
    return sessionId === this.#rules.sessionId
  }

  #noteLatest({ owner, at, kind, charges: [charge] }: RequestFact): void {
    if (!this.#isOwn(owner) || owner.agentId !== MAIN || kind !== 'turn' || at < (this.latest?.at ?? 0)) return
    const lead = charge.cacheWrite1hTokens - charge.cacheWrite5mTokens
    const isLongLived = lead === 0 ? (this.latest?.isLongLived ?? false) : lead > 0
    this.latest = { at, model: charge.model, modes: modesOf(charge), tokens: totalTokens(charge), isLongLived }
  }

  #link(run: RunFact): void {
    const known = { ...blankRun(run), ...this.#runs.get(run.agentId) }
    const { agentId, metaParentAgentId, dispatchId, dispatchSeenAt } = mergeRuns(known, run)
    this.#runs.set(agentId, { agentId, metaParentAgentId, dispatchId, dispatchSeenAt })
  }

  #latestStart(agentId: string): RequestStart | undefined {
    return this.#starts.findLast((start) => start.agentId === agentId)
  }

  /** Notes a request's start, and gives the number of its row. */
  #place({ owner: { agentId }, kind, at, startedAt, branch }: PackedRequest): number {
    const start = { agentId, startedAt, branch }
    const latest = this.#latestStart(agentId)
    const isNews =
      latest === undefined ||
      (agentId === MAIN
        ? kind === 'turn' && startedAt >= latest.startedAt && branch !== latest.branch
        : startedAt < latest.startedAt)
    if (isNews) this.#starts.push(start)

    const day = this.#rules.dayAt(at)
    const bead = agentId === MAIN ? this.#mainContextOf(start).bead : null
    const index = this.#rows.findLastIndex((row) => row[0] === day && row[1] === agentId && row[2] === bead)
    return index >= 0 ? index : this.#rows.push([day, agentId, bead, 0, 0, 0]) - 1
  }

  #add(request: PackedRequest, sign: 1 | -1): void {
    const row = this.#rows[request.row]
    if (row === undefined) return
    for (const { charge, cost, flagsUnpriced } of priceRequest(request, this.#rules.book)) {
      const change = sign * (cost === null ? 0 : totalCost(cost))
      this.#costByTime.set(request.at, (this.#costByTime.get(request.at) ?? 0) + change)
      row[3] += change
      row[4] += sign * budgetedTokens(charge)
      row[5] += sign * Number(flagsUnpriced)
    }
  }
}

function unplaced(request: RequestFact): PackedRequest {
  return { ...request, row: NO_ROW }
}
