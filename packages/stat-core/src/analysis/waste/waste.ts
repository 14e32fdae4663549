import { toUsd } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { groupBy, sumOf } from '../../support/collections.ts'
import { compareText } from '../../support/compare.ts'
import { isoOrNull } from '../dates.ts'
import type { Delegation } from '../fanout/delegation.ts'
import { runsOf, type Session, spendOf, wroteFile } from '../model.ts'
import { unlessStandIn } from '../stand-in.ts'
import { adviceFor } from './advice.ts'
import { cacheRebuilds } from './cache-rebuilds.ts'
import { carriedResults } from './carried-results.ts'
import { Claims, type Incident, type WasteKind } from './claims.ts'
import { dearSubagents } from './dear-subagents.ts'
import { retryLoops } from './retry-loops.ts'

/** One case of a finding, with enough to look it up in its session. */
export interface Evidence {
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
  cases: number
  /** The dearest cases. */
  evidence: Evidence[]
  remedy: string
}

/** Spending that could have been avoided, as estimates. No dollar is in two findings. */
export interface WasteReport {
  /** Dearest first. */
  findings: Finding[]
  /** Of all findings. Never more than `costUsd`. */
  estimatedUsd: number
  costUsd: number
  /** They have no dollars to find. */
  unpricedRequests: number
}

const CASES_SHOWN = 3

export function analyseWaste(
  sessions: readonly Session[],
  delegations: readonly Delegation[],
  book: PriceBook,
): WasteReport {
  const claims = new Claims()
  const incidents = sessions
    .flatMap((session) => incidentsIn(session, claims, book))
    .concat(dearSubagents(delegations, claims))
    .filter(({ cost }) => cost > 0)

  const spend = spendOf(sessions.flatMap(runsOf))
  const least = leastWorthAMention(toUsd(spend.cost))
  const groups = [...groupBy(incidents, ({ kind, subject }) => `${kind} ${subject}`).values()].filter(
    (group) => toUsd(costOf(group)) >= least,
  )
  return {
    findings: groups.map(toFinding).sort((a, b) => b.estimatedUsd - a.estimatedUsd || compareText(a.title, b.title)),
    estimatedUsd: toUsd(sumOf(groups, costOf)),
    costUsd: toUsd(spend.cost),
    unpricedRequests: spend.unpriced,
  }
}

/** The surest findings claim first. */
function incidentsIn(session: Session, claims: Claims, book: PriceBook): Incident[] {
  const runs = runsOf(session)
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

function costOf(items: readonly { cost: number }[]): number {
  return sumOf(items, ({ cost }) => cost)
}

function toFinding(incidents: Incident[]): Finding {
  const { kind, subject } = incidents[0] as Incident
  const dearest = incidents.toSorted((a, b) => b.cost - a.cost || a.at - b.at).slice(0, CASES_SHOWN)
  return {
    kind,
    subject,
    ...adviceFor(kind, subject),
    estimatedUsd: toUsd(costOf(incidents)),
    cases: incidents.length,
    evidence: dearest.map(({ run, at, filePath, tokens, requests, cost }) => ({
      sessionId: run.sessionId,
      agent: run.agent,
      description: run.description,
      at: isoOrNull(at),
      filePath: unlessStandIn(filePath),
      tokens,
      requests,
      estimatedUsd: toUsd(cost),
    })),
  }
}
