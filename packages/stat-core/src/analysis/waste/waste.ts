import { runsOf, type Session, type Spend, spendOf, sumSpends, wroteFile } from '../../model/session.ts'
import { unlessStandIn } from '../../model/tools.ts'
import { type Nanodollars, toUsd } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { compareText, getOrAdd, groupBy, sumOf } from '../../support/collections.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import type { Delegation } from '../fanout/delegation.ts'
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
  /** They have no dollars to find. */
  unpricedRequests: number
}

const CASES_SHOWN = 3

/** The incidents of one kind and subject. */
interface Group {
  cost: Nanodollars
  cases: number
  /** Dearest first. */
  shown: Incident[]
}

/** Gathers sessions, in any order, into findings. */
export class WasteTally {
  readonly #book: PriceBook
  readonly #groups = new Map<string, Group>()
  readonly #loneRuns: LoneRun[] = []
  #spend: Spend = { cost: 0, unpriced: 0 }

  constructor(book: PriceBook) {
    this.#book = book
  }

  add(session: Session, delegations: readonly Delegation[]): void {
    const claims = new Claims()
    addToGroups(this.#groups, incidentsIn(session, claims, this.#book))
    for (const run of loneRuns(delegations, claims)) this.#loneRuns.push(run)
    this.#spend = sumSpends([this.#spend, ...runsOf(session).map(spendOf)])
  }

  report(): WasteReport {
    const ofSubagents = new Map<string, Group>()
    addToGroups(ofSubagents, dearSubagents(this.#loneRuns))
    const costUsd = toUsd(this.#spend.cost)
    const least = leastWorthAMention(costUsd)
    const groups = [...this.#groups.values(), ...ofSubagents.values()].filter(({ cost }) => toUsd(cost) >= least)
    return {
      findings: groups.map(toFinding).sort((a, b) => b.estimatedUsd - a.estimatedUsd || compareText(a.title, b.title)),
      estimatedUsd: toUsd(sumOf(groups, ({ cost }) => cost)),
      costUsd,
      unpricedRequests: this.#spend.unpriced,
    }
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

function addToGroups(groups: Map<string, Group>, incidents: readonly Incident[]): void {
  for (const incident of incidents) {
    if (!(incident.cost > 0)) continue
    const group = getOrAdd(groups, `${incident.kind} ${incident.subject}`, () => ({ cost: 0, cases: 0, shown: [] }))
    group.cost += incident.cost
    group.cases++
    const last = group.shown[CASES_SHOWN - 1]
    if (last === undefined || dearestFirst(incident, last) < 0) {
      group.shown = [...group.shown, incident].sort(dearestFirst).slice(0, CASES_SHOWN)
    }
  }
}

function dearestFirst(a: Incident, b: Incident): number {
  return b.cost - a.cost || a.at - b.at || compareText(a.place.sessionId, b.place.sessionId)
}

function toFinding({ cost, cases, shown }: Group): Finding {
  const { kind, subject } = shown[0] as Incident
  return {
    kind,
    subject,
    ...adviceFor(kind, subject),
    estimatedUsd: toUsd(cost),
    cases,
    evidence: shown.map(({ place, at, filePath, tokens, requests, cost }) => ({
      ...place,
      at: isoOrNull(at),
      filePath: unlessStandIn(filePath),
      tokens,
      requests,
      estimatedUsd: toUsd(cost),
    })),
  }
}
