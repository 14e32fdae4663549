// Each merge gives the same answer in either order and when repeated. That is what lets files be
// read twice, in any order or by several processes, and still end in the same totals.

import { compareText, leastText, sumOf } from '../support/collections.ts'
import { isInGroup } from './accounts.ts'
import type {
  Claim,
  ClientTotalFact,
  CompactionFact,
  LimitFact,
  OmissionFact,
  PromptFact,
  PullRequestFact,
  RequestFact,
  RunFact,
  SessionFact,
  ToolCallFact,
  ToolResult,
  ToolUse,
  WorktreeFact,
} from './facts.ts'
import { UNDATED } from './facts.ts'
import { API_SOURCE } from './source-names.ts'
import { type Quantities, type Tokens, totalTokens } from './tokens.ts'

/** As much of a request as merging looks at. */
export interface Sighting
  extends Pick<
    RequestFact,
    'key' | 'kind' | 'owner' | 'at' | 'startedAt' | 'complete' | 'requestedModel' | 'branch' | 'skill'
  > {
  charges: [Quantities, ...Quantities[]]
}

/** Wherever requests are kept by key: in memory, in a database or in a running session's state. */
export interface KeptRequests<TRequest> {
  get(key: string): TRequest | undefined
  /** Removes `old`, which `get` gave, and keeps `request`. */
  replace(old: TRequest[], request: TRequest): void
}

/** Chooses between sightings that the rule finds equal. Below zero means the first. */
export interface TieBreaks<TRequest> {
  usage(a: TRequest, b: TRequest): number
  owner(a: TRequest, b: TRequest): number
}

const BY_CONTENT: TieBreaks<Sighting> = {
  usage: (a, b) =>
    Number('cacheMiss' in b.charges[0]) - Number('cacheMiss' in a.charges[0]) || compareWhole(b.charges, a.charges),
  owner: (a, b) => compareText(a.skill, b.skill) || compareText(a.branch, b.branch),
}

const KEY_SEPARATOR = '\n'
const QUARTER_HOUR = 15 * 60_000

/** Claude Code writes a reply that was cut short under its id with this before it. Format 1 stored such keys. */
export const CUT_PREFIX = 'msg_cut_'

/** The key of the reply that was cut short, or any other key as it is. */
export function uncutKey(key: string): string {
  return key.startsWith(CUT_PREFIX) ? (relayedMessageId(key) ?? key).slice(CUT_PREFIX.length) : key
}

/** Some relays drop the request id and give every reply one message id, so the prompt's counts join the key. */
export function relayedKey(messageId: string, tokens: Tokens): string {
  const cacheWrites = tokens.cacheWrite5mTokens + tokens.cacheWrite1hTokens
  return [messageId, tokens.inputTokens, cacheWrites, tokens.cacheReadTokens].join(KEY_SEPARATOR)
}

/** The message id inside a relayed key, or `null` for any other key. */
export function relayedMessageId(key: string): string | null {
  const end = key.indexOf(KEY_SEPARATOR)
  return end < 0 ? null : key.slice(0, end)
}

/** The key that the same reply would have with its request id if it came without, and the other way round. */
export function twinKeyOf({ key, charges }: { key: string; charges: [Tokens, ...Tokens[]] }): string {
  return relayedMessageId(key) ?? relayedKey(key, charges[0])
}

/**
 * The rule that counts a request once. A sighting joins what is kept under its key, and also its twin:
 * a reply seen both with and without its request id has two keys, and is kept under its message id.
 */
export function foldRequest<TRequest extends Sighting>(
  kept: KeptRequests<TRequest>,
  sighting: TRequest,
  merge: (known: TRequest, sighting: TRequest) => TRequest,
): void {
  const known = kept.get(sighting.key)
  const old = known === undefined ? [] : [known]
  const merged = known === undefined ? sighting : merge(known, sighting)
  const twin = kept.get(twinKeyOf(merged))
  if (twin === undefined || twinKeyOf(twin) !== merged.key) kept.replace(old, merged)
  else kept.replace([...old, twin], { ...merge(twin, merged), key: relayedMessageId(merged.key) ?? merged.key })
}

export function keptIn<TRequest extends Sighting>(byKey: Map<string, TRequest>): KeptRequests<TRequest> {
  return {
    get: (key) => byKey.get(key),
    replace(old, request) {
      for (const { key } of old) byKey.delete(key)
      byKey.set(request.key, request)
    },
  }
}

/** Usage comes from the fullest sighting, and whose work it was from the best claim. */
export function mergeRequests<TRequest extends Sighting>(
  a: TRequest,
  b: TRequest,
  ties: TieBreaks<TRequest> = BY_CONTENT,
): Pick<TRequest, keyof Sighting> {
  const fullest = (compareUsage(a, b) || ties.usage(a, b)) <= 0 ? a : b
  const owned = (compareClaims(a.owner, b.owner) || ties.owner(a, b)) <= 0 ? a : b
  // Spelled out: a spread here is slow enough to show in a sync.
  return {
    key: owned.key,
    kind: a.kind === 'compaction' ? a.kind : b.kind,
    owner: owned.owner,
    at: fullest.at,
    startedAt: Math.min(a.startedAt, b.startedAt),
    complete: a.complete || b.complete,
    charges: fullest.charges,
    requestedModel: leastText(a.requestedModel, b.requestedModel),
    branch: owned.branch,
    skill: owned.skill,
  }
}

export function mergeToolCalls(a: ToolCallFact, b: ToolCallFact): ToolCallFact {
  return {
    id: a.id,
    use: leastPresent(a.use, b.use, compareUses),
    result: leastPresent(a.result, b.result, compareResults),
  }
}

export function mergeRuns(a: RunFact, b: RunFact): RunFact {
  const dispatched = least(a, b, compareDispatches)
  return {
    source: mergeSources(a.source, b.source),
    sessionId: a.sessionId,
    agentId: a.agentId,
    startedAt: leastPresent(a.startedAt, b.startedAt, (x, y) => x - y),
    endedAt: leastPresent(a.endedAt, b.endedAt, (x, y) => y - x),
    metaType: leastText(a.metaType, b.metaType),
    metaDescription: leastText(a.metaDescription, b.metaDescription),
    metaParentAgentId: leastText(a.metaParentAgentId, b.metaParentAgentId),
    hintedType: leastText(a.hintedType, b.hintedType),
    dispatchId: dispatched.dispatchId,
    dispatchSeenAt: dispatched.dispatchSeenAt,
    dispatchTarget: leastPresent(a.dispatchTarget, b.dispatchTarget, (x, y) => x - y),
    workflow: leastText(a.workflow, b.workflow),
  }
}

/** A session that a program recorded is its agent's, once that agent's own files are read. */
export function mergeSources(a: string, b: string): string {
  return least(a, b, (x, y) => Number(x === API_SOURCE) - Number(y === API_SOURCE) || compareText(x, y))
}

export function mergeSessions(a: SessionFact, b: SessionFact): SessionFact {
  const best = least(
    a,
    b,
    (x, y) => x.evidence - y.evidence || x.seenAt - y.seenAt || compareText(x.project, y.project),
  )
  const tags = leastText(a.tags ?? null, b.tags ?? null)
  return tags === null ? best : { ...best, tags }
}

export function mergeCompactions(a: CompactionFact, b: CompactionFact): CompactionFact {
  return least(a, b, (x, y) => compareClaims(x.owner, y.owner) || compareWhole(x, y))
}

export function mergePrompts(a: PromptFact, b: PromptFact): PromptFact {
  return { ...least(a, b, (x, y) => compareClaims(x.owner, y.owner)), at: Math.min(a.at, b.at) }
}

export function mergeOmissions(a: OmissionFact, b: OmissionFact): OmissionFact {
  return { ...mergePrompts(a, b), requests: Math.min(a.requests, b.requests) }
}

export function mergeLimits(a: LimitFact, b: LimitFact): LimitFact {
  return least(a, b, (x, y) => x.at - y.at)
}

export function mergePullRequests(a: PullRequestFact, b: PullRequestFact): PullRequestFact {
  return least(a, b, (x, y) => x.at - y.at)
}

/** Of leaving one and entering another at the same time, the second lasts. */
export function mergeWorktrees(a: WorktreeFact, b: WorktreeFact): WorktreeFact {
  return least(a, b, (x, y) => Number(x.enteredFrom === null) - Number(y.enteredFrom === null) || compareWhole(x, y))
}

export function mergeClientTotals(a: ClientTotalFact, b: ClientTotalFact): ClientTotalFact {
  return least(a, b, (x, y) => x.durationMs - y.durationMs || compareWhole(x, y))
}

function least<T>(a: T, b: T, compare: (a: T, b: T) => number): T {
  return compare(a, b) <= 0 ? a : b
}

function leastPresent<T>(a: T | null, b: T | null, compare: (a: T, b: T) => number): T | null {
  return a === null || b === null ? (a ?? b) : least(a, b, compare)
}

export function compareClaims(a: Claim, b: Claim): number {
  if (a === b) return 0
  return (
    a.evidence - b.evidence ||
    a.openedAt - b.openedAt ||
    compareText(a.sessionId, b.sessionId) ||
    compareText(a.agentId, b.agentId)
  )
}

/** The highest output, then the most tokens, then the time. An account has one line, so a later one is a copy. */
function compareUsage(a: Sighting, b: Sighting): number {
  return (
    b.charges[0].outputTokens - a.charges[0].outputTokens ||
    tokensOf(b) - tokensOf(a) ||
    b.charges[0].webSearches - a.charges[0].webSearches ||
    (isInGroup(a.key) ? a.at - b.at : compareTimes(a.at, b.at))
  )
}

/**
 * A reply's lines are moments apart, and the last one dates it. A fork may stamp its copy with the time of forking, so
 * of two quarters of an hour the earlier wins. They are rounded to, so that none of them ends where a day does.
 */
function compareTimes(a: number, b: number): number {
  if (a === UNDATED || b === UNDATED) return b - a
  return Math.round(a / QUARTER_HOUR) - Math.round(b / QUARTER_HOUR) || b - a
}

function tokensOf({ charges }: Sighting): number {
  return charges.length === 1 ? totalTokens(charges[0]) : sumOf(charges, totalTokens)
}

function compareUses(a: ToolUse, b: ToolUse): number {
  return compareClaims(a.owner, b.owner) || a.at - b.at || a.position - b.position || compareWhole(a, b)
}

function compareResults(a: ToolResult, b: ToolResult): number {
  return a.evidence - b.evidence || a.at - b.at || compareWhole(a, b)
}

function compareDispatches(a: RunFact, b: RunFact): number {
  const never = Number.MAX_SAFE_INTEGER
  return (a.dispatchSeenAt ?? never) - (b.dispatchSeenAt ?? never) || compareText(a.dispatchId, b.dispatchId)
}

/** The last resort between sightings that nothing meaningful separates. Key order plays no part. */
function compareWhole(a: unknown, b: unknown): number {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) {
    return a === b ? 0 : compareText(JSON.stringify(a ?? null), JSON.stringify(b ?? null))
  }
  for (const key of Object.keys({ ...a, ...b }).sort()) {
    const order = compareWhole(Reflect.get(a, key), Reflect.get(b, key))
    if (order !== 0) return order
  }
  return 0
}
