import * as v from 'valibot'
import { shownOf } from '../../model/kept-text.ts'
import { runsOf, type ScopedCost, type Session, scopedCostOf, sumScopedCosts, wroteFile } from '../../model/session.ts'
import { API_SOURCE } from '../../model/source-names.ts'
import { toUsd } from '../../pricing/money.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { compareText, getOrAdd, groupBy, sumOf } from '../../support/collections.ts'
import { checkOptions } from '../../support/options.ts'
import { isoOrNull } from '../../time/timestamps.ts'
import { delegationsOf } from '../fanout/delegation.ts'
import type { Filter, Scope } from '../scope.ts'
import { adviceFor } from './advice.ts'
import { cacheRebuilds } from './cache-rebuilds.ts'
import { carriedResults } from './carried-results.ts'
import { Cases } from './cases.ts'
import { Claims, type Incident, type WasteKind } from './claims.ts'
import { dearSubagents, type LoneRun, loneRuns } from './dear-subagents.ts'
import { type PackedIncidents, packIncidents, unpackIncidents } from './packed.ts'
import { retryLoops } from './retry-loops.ts'

/** One case of a finding, with enough to look it up in its session. */
export interface WasteCase {
  sessionId: string
  project: string | null
  /** The subagent's type, or `main`. */
  agent: string
  description: string | null
  /** `null` if the file has no timestamps. */
  at: string | null
  filePath: string | null
  /** What a shell's command ran. A team's database does not know. */
  program: string | null
  /** The result's size, the context that was rebuilt, or a subagent's start-up prompt. */
  tokens: number | null
  /** The requests that carried it, repeated it or made it up. */
  requests: number
  estimatedUsd: number
}

/** The cases of one kind of avoidable spending, and what to do about them. */
export interface Finding {
  kind: WasteKind
  /**
   * The tool or agent type, for kinds that are grouped by one. For an expired cache, `subagents` or `mid-turn`; for a
   * broken one, the API's reason, such as `tools_changed`, or `unknown`.
   */
  subject: string | null
  title: string
  estimatedUsd: number
  /** Of the cost of all that the filter matches, from 0 to 1. */
  shareOfCost: number
  cases: number
  /** The three dearest cases, or with `allCases` every one. */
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

/** Which work to look through, and how many cases to list. */
export interface WasteOptions extends Filter {
  allCases?: boolean
}

interface WasteSummary {
  spend: ScopedCost
  incidents: PackedIncidents
  /** Whether they are waste depends on the other sessions' runs of their type. */
  loneRuns: LoneRun[]
}

export function summariseWaste(session: Session, book: PriceBook): WasteSummary {
  const claims = new Claims()
  return {
    spend: sumScopedCosts(runsOf(session).map(scopedCostOf)),
    incidents: packIncidents(incidentsIn(session, claims, book).filter(({ cost }) => cost > 0)),
    loneRuns: loneRuns(delegationsOf(session, book), claims),
  }
}

export async function wasteIn(scope: Scope, options?: WasteOptions): Promise<WasteReport> {
  const { allCases } = checkOptions(v.object({ allCases: v.optional(v.boolean()) }), options)
  const [spend, lone, groups] = [{ cost: 0, unpriced: 0 }, [] as LoneRun[], new Map<string, Cases>()]
  const projects = new Map<string, string | null>()
  function add(alike: readonly Incident[]): void {
    const { kind, subject } = alike[0] as Incident
    const cases = getOrAdd(
      groups,
      `${kind} ${subject}`,
      () => new Cases(allCases ? Number.POSITIVE_INFINITY : CASES_SHOWN),
    )
    for (const incident of alike) cases.add(incident)
  }
  await scope.history.summaries(scope, { waste: summariseWaste }, ({ id, project, waste }) => {
    spend.cost += waste.spend.cost
    spend.unpriced += waste.spend.unpriced
    projects.set(id, project)
    unpackIncidents(waste.incidents).forEach(add)
    for (const run of waste.loneRuns) lone.push(run)
  })
  // In one order, since fractions add up differently in another.
  lone.sort((a, b) => compareText(a.incident.place.sessionId, b.incident.place.sessionId))
  for (const incident of dearSubagents(lone)) if (incident.cost > 0) add([incident])

  const { cost } = spend
  const worthNaming = [...groups.values()].filter((cases) => toUsd(cases.cost) >= leastWorthAMention(toUsd(cost)))
  const wasted = sumOf(worthNaming, (cases) => cases.cost)
  return {
    findings: worthNaming
      .map((cases): Finding => {
        const [{ kind, subject, place }] = cases.dearest
        return {
          kind,
          subject,
          // In the words of the agent that had the dearest case.
          ...adviceFor(cases, scope.history.vocabularyOf(place.source)),
          estimatedUsd: toUsd(cases.cost),
          shareOfCost: cases.cost / cost,
          cases: cases.count,
          evidence: cases.dearest.map((one) => toCase(one, projects)),
        }
      })
      .sort((a, b) => b.estimatedUsd - a.estimatedUsd || compareText(a.title, b.title)),
    estimatedUsd: toUsd(wasted),
    costUsd: toUsd(cost),
    shareOfCost: cost === 0 ? 0 : wasted / cost,
    unpricedRequests: spend.unpriced,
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

function toCase(incident: Incident, projects: ReadonlyMap<string, string | null>): WasteCase {
  const {
    place: { sessionId, agent, description },
    at,
    filePath,
    program = null,
    tokens,
    requests,
    cost,
  } = incident
  const project = projects.get(sessionId) ?? null
  return {
    sessionId,
    project,
    agent,
    description,
    at: isoOrNull(at),
    filePath: shownOf(filePath),
    program,
    tokens,
    requests,
    estimatedUsd: toUsd(cost),
  }
}
