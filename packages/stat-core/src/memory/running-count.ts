import type { SpendRow } from '../analysis/budgets/spend.ts'
import { FactSet } from '../model/fact-set.ts'
import { MAIN, type RequestFact } from '../model/facts.ts'
import { branchReader, type ContextChange, contextAt } from '../model/work.ts'
import { totalCost, toUsd } from '../pricing/money.ts'
import type { PriceBook } from '../pricing/price-book.ts'
import { priceRequest } from '../pricing/usage.ts'
import { TranscriptReader } from '../sources/claude-code/reader.ts'
import type { ReaderState } from '../sources/claude-code/reader-state.ts'
import { sumOf } from '../support/collections.ts'
import { digest } from '../support/digest.ts'
import { isObject } from '../support/json.ts'

/** A request's later lines follow within this many other requests. Beyond that, a repeat is only a copy. */
const OPEN_REQUESTS = 200
/** Up to this many, searching the text of keys is quicker than making a set of them. */
const FEW_REQUESTS = 50

type Row = [day: string, bead: string | null, isSubagent: boolean, cost: number, tokens: number, unpriced: number]
type Counted = [key: string, outputTokens: number, row: Row]

/** A running count of one session, as plain JSON, which stays small however long the transcripts grow. */
export interface Tally {
  readers: Record<string, ReaderState>
  rows: Row[]
  open: Counted[]
  /** A fingerprint of each request counted, with a space on either side. */
  keys: string
  /** Each change of the main thread's branch. */
  branches: [at: number, branch: string | null][]
  /** When the main thread made each call that dispatched a subagent. */
  dispatches: [id: string, at: number][]
}

export interface TallyRules {
  sessionId: string
  book: PriceBook
  timeline: readonly ContextChange[]
  beadPattern: string | undefined
  /** As `2026-06-01`. */
  dayAt(time: number): string
}

/** The next parsed lines of one of a session's files. */
export interface TallyLines {
  path: string
  lines: readonly unknown[]
  /** In a subagent's file, the main thread's call that dispatched it or its ancestor. */
  dispatchId: string | null
}

export function emptyTally(): Tally {
  return { readers: {}, rows: [], open: [], keys: ' ', branches: [], dispatches: [] }
}

/** Give the main thread's lines first, as subagents repeat some and depend on others. */
export function addToTally(tally: Tally, { path, lines, dispatchId }: TallyLines, rules: TallyRules): void {
  const facts = new FactSet()
  const reader = new TranscriptReader(path, facts, tally.readers[path])
  for (const line of lines) if (isObject(line)) reader.read(line)
  tally.readers[path] = reader.state

  for (const { id, use } of facts.withRepeats().toolCalls)
    if (use?.agentType && use.owner.agentId === MAIN) tally.dispatches.push([id, use.at])
  const dispatchedAt = tally.dispatches.find(([id]) => id === dispatchId)?.[1]

  const requests = facts.requests.distinct().filter((request) => !isCopy(request, rules.sessionId))
  const known = requests.length > FEW_REQUESTS ? new Set(tally.keys.split(' ')) : null
  const open = new Map(tally.open.map((counted) => [counted[0], counted]))
  const beadOfBranch = branchReader(rules.beadPattern)

  function beadOf({ owner, startedAt, branch }: RequestFact): string | null {
    if (owner.agentId === MAIN) return contextAt(rules.timeline, startedAt, beadOfBranch(branch)).bead
    const at = dispatchedAt ?? owner.openedAt
    const [, mainBranch = branch] = tally.branches.findLast(([from]) => from <= at) ?? []
    return contextAt(rules.timeline, at, beadOfBranch(mainBranch)).bead
  }

  for (const request of requests) {
    const key = digest(request.key).toString(36)
    const { outputTokens } = request.charges[0]
    const [, earlierOutput = -1, earlier] = open.get(key) ?? []
    const isNew = !(known?.has(key) ?? tally.keys.includes(` ${key} `))
    if (!isNew && (earlier === undefined || outputTokens <= earlierOutput)) continue

    const row = rowOf(request, rules, earlier === undefined ? beadOf(request) : earlier[1])
    if (earlier !== undefined) add(tally.rows, earlier, -1)
    add(tally.rows, row, 1)
    open.set(key, [key, outputTokens, row])
    if (isNew) tally.keys += `${key} `
    if (request.owner.agentId === MAIN && request.kind === 'turn' && request.branch !== latestBranch(tally))
      tally.branches.push([request.startedAt, request.branch])
  }
  tally.open = [...open.values()].slice(-OPEN_REQUESTS)
}

export function latestBranch({ branches }: Tally): string | null {
  return branches.at(-1)?.[1] ?? null
}

export function spendRowsOf({ rows }: Tally): (SpendRow & { isSubagent: boolean })[] {
  return rows.map(([day, bead, isSubagent, cost, tokens, unpricedRequests]) => ({
    day,
    bead,
    isSubagent,
    costUsd: toUsd(cost),
    tokens,
    unpricedRequests,
  }))
}

/** A fork's file opens with its parent's requests. Old clients name no owner, but the file is younger than they are. */
function isCopy({ owner, at }: RequestFact, sessionId: string): boolean {
  return owner.sessionId !== sessionId || (owner.agentId === MAIN && at < owner.openedAt)
}

function rowOf(request: RequestFact, { book, dayAt }: TallyRules, bead: string | null): Row {
  const { owner, at, charges } = request
  const priced = priceRequest(request, book)
  return [
    dayAt(at),
    bead,
    owner.agentId !== MAIN,
    sumOf(priced, ({ cost }) => (cost === null ? 0 : totalCost(cost))),
    sumOf(charges, ({ inputTokens, outputTokens }) => inputTokens + outputTokens),
    Number(priced.some(({ flagsUnpriced }) => flagsUnpriced)),
  ]
}

function add(rows: Row[], [day, bead, isSubagent, cost, tokens, unpriced]: Row, sign: 1 | -1): void {
  let row = rows.findLast((other) => other[0] === day && other[1] === bead && other[2] === isSubagent)
  if (row === undefined) {
    row = [day, bead, isSubagent, 0, 0, 0]
    rows.push(row)
  }
  row[3] += sign * cost
  row[4] += sign * tokens
  row[5] += sign * unpriced
}
