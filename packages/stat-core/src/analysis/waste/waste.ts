import { shownOf } from '../../model/kept-text.ts'
import { runsOf, type ScopedCost, type Session, scopedCostOf, sumScopedCosts, wroteFile } from '../../model/session.ts'
import { API_SOURCE } from '../../model/source-names.ts'
import type { Nanodollars } from '../../model/tokens.ts'
import { toUsd } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { compareText, groupBy, sumOf } from '../../support/collections.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import { delegationsOf } from '../fanout/delegation.ts'
import type { History } from '../history.ts'
import { type Scope, summariesIn } from '../scope.ts'
import { adviceFor } from './advice.ts'
import { cacheRebuilds } from './cache-rebuilds.ts'
import { carriedResults } from './carried-results.ts'
import { Claims, type Incident, type WasteKind } from './claims.ts'
import { dearSubagents, type LoneRun, loneRuns } from './dear-subagents.ts'
import { retryLoops } from './retry-loops.ts'

/** One case of a finding, with enough to look it up in its session. */
export interface WasteCase {
  sessionId: string
  /** The subagent's type, or `main`. */
  agent: string
  description: string | null
  /** `null` if the file has no timestamps. */
  at: string | null
  filePath: string | null
  /** The result's size, the context that was rebuilt, or a subagent's start-up prompt. */
  tokens: number | null
  /** The requests that carried it, repeated it or made it up. */
  requests: number
  estimatedUsd: number
}

/** The cases of one kind of avoidable spending, and what to do about them. */
export interface Finding {
  kind: WasteKind
  /** The tool or agent type, for kinds that are grouped by one; `subagents` for their expired caches. */
  subject: string | null
  title: string
  estimatedUsd: number
  /** Of the cost of all that the filter matches, from 0 to 1. */
  shareOfCost: number
  cases: number
  /** The dearest cases. */
  evidence: WasteCase[]
  remedy: string
}

/** Spending that could have been avoided, as estimates. No dollar is in two findings. */
export interface WasteReport {
  /** Dearest first. */
  findings: Finding[]
  /** Of all findings. Never more than `costUsd`. */
  estimatedUsd: number
  costUsd: number
  /** `estimatedUsd` over `costUsd`, or 0 if nothing has a cost. */
  shareOfCost: number
  /** They have no dollars to find. */
  unpricedRequests: number
}

const CASES_SHOWN = 3

/** The incidents of one kind and subject. */
interface Group {
  cost: Nanodollars
  cases: number
  /** Dearest first. */
  shown: [Incident, ...Incident[]]
}

interface WasteSummary {
  spend: ScopedCost
  groups: Group[]
  /** Whether they are waste depends on the other sessions' runs of their type. */
  loneRuns: LoneRun[]
}

export function summariseWaste(session: Session, book: PriceBook): WasteSummary {
  const claims = new Claims()
  return {
    spend: sumScopedCosts(runsOf(session).map(scopedCostOf)),
    groups: groupsOf(incidentsIn(session, claims, book)),
    loneRuns: loneRuns(delegationsOf(session, book), claims),
  }
}

export async function wasteIn(scope: Scope): Promise<WasteReport> {
  return combineWaste(await summariesIn(scope, { waste: summariseWaste }), scope.history)
}

export function combineWaste(sessions: readonly { waste: WasteSummary }[], history: History): WasteReport {
  const { cost, unpriced } = sumScopedCosts(sessions.map(({ waste }) => waste.spend))
  const groups = joinGroups([
    ...sessions.flatMap(({ waste }) => waste.groups),
    ...groupsOf(dearSubagents(sessions.flatMap(({ waste }) => waste.loneRuns))),
  ]).filter((group) => toUsd(group.cost) >= leastWorthAMention(toUsd(cost)))
  const wasted = sumOf(groups, (group) => group.cost)
  return {
    findings: groups
      .map((group) => toFinding(group, cost, history))
      .sort((a, b) => b.estimatedUsd - a.estimatedUsd || compareText(a.title, b.title)),
    estimatedUsd: toUsd(wasted),
    costUsd: toUsd(cost),
    shareOfCost: cost === 0 ? 0 : wasted / cost,
    unpricedRequests: unpriced,
  }
}

/** The surest findings claim first. */
function incidentsIn(session: Session, claims: Claims, book: PriceBook): Incident[] {
  // A program's calls are no conversation, so one that misses the cache has not lost what another wrote.
  const runs = runsOf(session).filter(({ source }) => source !== API_SOURCE)
  const writes = groupBy(
    runs.flatMap(({ calls }) => calls.filter(wroteFile)),
    (call) => call.filePath,
  )
  return runs.flatMap((run) => [
    ...retryLoops(run, claims),
    ...cacheRebuilds(run, claims, book),
    ...carriedResults(run, writes, claims),
  ])
}

/** A thousandth of the cost, but no less than a cent and no more than a dollar. */
function leastWorthAMention(costUsd: number): number {
  return Math.min(1, Math.max(0.01, costUsd / 1000))
}

function groupsOf(incidents: readonly Incident[]): Group[] {
  return joinGroups(incidents.filter(({ cost }) => cost > 0).map((one) => ({ cost: one.cost, cases: 1, shown: [one] })))
}

function joinGroups(groups: readonly Group[]): Group[] {
  return [...groupBy(groups, ({ shown: [{ kind, subject }] }) => `${kind} ${subject}`).values()].map((parts) => ({
    cost: sumOf(parts, ({ cost }) => cost),
    cases: sumOf(parts, ({ cases }) => cases),
    shown: parts
      .flatMap(({ shown }) => shown)
      .sort(dearestFirst)
      .slice(0, CASES_SHOWN) as Group['shown'],
  }))
}

function dearestFirst(a: Incident, b: Incident): number {
  return b.cost - a.cost || a.at - b.at || compareText(a.place.sessionId, b.place.sessionId)
}

/** The advice is in the words of the agent that had the dearest case. */
function toFinding({ cost, cases, shown }: Group, allCost: Nanodollars, history: History): Finding {
  const [{ kind, subject, place }] = shown
  return {
    kind,
    subject,
    ...adviceFor(kind, subject, history.vocabularyOf(place.source)),
    estimatedUsd: toUsd(cost),
    shareOfCost: cost / allCost,
    cases,
    evidence: shown.map(({ place: { sessionId, agent, description }, at, filePath, tokens, requests, cost }) => ({
      sessionId,
      agent,
      description,
      at: isoOrNull(at),
      filePath: shownOf(filePath),
      tokens,
      requests,
      estimatedUsd: toUsd(cost),
    })),
  }
}
