// Usage cut so finely that a page can filter it and add it up by itself, and get what a report would.

import { UNDATED } from '../../model/facts.ts'
import { costOf, MEASURE_KEYS, type Measures, sumMeasures } from '../../pricing/usage.ts'
import { getOrAdd, groupBy } from '../../support/collections.ts'
import { BUCKET, formatDay } from '../../time/calendar.ts'
import type { Sum } from '../history.ts'
import { type PullRequestIndex, pullRequestIndexOf } from '../outcomes/pull-requests.ts'
import type { Scope } from '../scope.ts'
import { regroup } from '../usage/groups.ts'

const DIMENSIONS = [
  'day',
  'session',
  'source',
  'project',
  'model',
  'branch',
  'agent',
  'bead',
  'pr',
  'user',
  'machine',
] as const

type Dimension = (typeof DIMENSIONS)[number]

/** Rows of usage, as columns. A dimension's column holds places in its `labels`. Costs are nanodollars. */
export interface UsageCube {
  labels: Record<Dimension, (string | null)[]>
  columns: Record<Dimension | keyof Measures, number[]>
  /** For each row, its place in `runs`, or -1 for a main thread and for a session that is not named. */
  run: number[]
  /** Whole subagent runs. */
  runs: { description: string | null; requests: number; cost: number; unpricedRequests: number }[]
  /** For each of `labels.session`, how many of the subagents that it started have no transcript. */
  missingSubagents: number[]
  /** Sessions that are in the rows with no name, to keep the cube small. */
  unnamedSessions: number
}

/** Sessions keep their names, dearest first, for as long as they fit in this many rows. */
const MOST_NAMED_ROWS = 12_000

export async function cubeIn(scope: Scope): Promise<UsageCube> {
  const { history, calendar } = scope
  const pullRequests = await pullRequestIndexOf(history)
  const sums = await sumsByQuarter(scope, pullRequests)
  const sessions = regroup(sums, ({ session }) => session)
  const rowsBySession = groupBy(sums, ({ session }) => session)
  let room = MOST_NAMED_ROWS
  const named = new Set<string | null>()
  for (const { key } of sessions) {
    room -= rowsBySession.get(key as string)?.length ?? 0
    if (room >= 0) named.add(key)
  }
  const wholeRuns = (await history.runs({ ...scope, lane: 'subagent', wholeRuns: true })).filter(({ session }) =>
    named.has(session),
  )
  const runPlaces = new Map(wholeRuns.map(({ run }, place) => [run, place]))

  const places = Object.fromEntries(DIMENSIONS.map((name) => [name, new Map<string | null, number>()]))
  const rows = groupBy(sums, (sum) => {
    const labels = {
      ...sum,
      day: sum.period === UNDATED ? null : formatDay(calendar.dayAt(sum.period)),
      session: named.has(sum.session) ? sum.session : null,
      pr: pullRequests.of(sum),
    }
    const placeIn = (known: Map<string | null, number>, label: string | null) =>
      getOrAdd(known, label, () => known.size)
    return [
      ...DIMENSIONS.map((name) => placeIn(places[name] as never, labels[name] ?? null)),
      runPlaces.get(sum.run) ?? -1,
    ].join()
  })
  const keys = [...rows.keys()].map((key) => key.split(',').map(Number))
  const measures = [...rows.values()].map(sumMeasures)
  const missing = groupBy(await history.missingSubagents(scope), ({ sessionId }): string | null => sessionId)
  return {
    labels: Object.fromEntries(
      DIMENSIONS.map((name) => [name, [...(places[name]?.keys() ?? [])]]),
    ) as UsageCube['labels'],
    columns: Object.fromEntries([
      ...DIMENSIONS.map((name, index) => [name, keys.map((key) => key[index])]),
      ...MEASURE_KEYS.map((name) => [name, measures.map((row) => row[name])]),
    ]),
    run: keys.map((key) => key.at(-1) as number),
    runs: wholeRuns.map((run) => {
      const { description, requests, unpricedRequests } = run
      return { description, requests, unpricedRequests, cost: costOf(run) }
    }),
    missingSubagents: [...(places.session?.keys() ?? [])].map((id) => missing.get(id)?.length ?? 0),
    unnamedSessions: sessions.length - named.size,
  }
}

/** Quarters of an hour are quick to read. Only one in which work passes from a pull request to the next is cut finer. */
async function sumsByQuarter(scope: Scope, pullRequests: PullRequestIndex) {
  const { history } = scope
  const team = history.isTeam ? (['user', 'machine'] as const) : []
  const by = ['run', 'session', 'source', 'agent', 'project', 'model', 'branch', 'bead', ...team] as const
  const quarters = (await history.sums(scope, [...by, 'bucket'])).map((sum) =>
    Object.assign(sum, { period: sum.bucket }),
  )
  const sums: Sum<(typeof by)[number] | 'period'>[] = []
  for (const own of groupBy(quarters, ({ session, bucket }) => `${bucket} ${session}`).values()) {
    const { session: sessionId, bucket } = own[0] as (typeof own)[number]
    const end = bucket + BUCKET
    const isCut =
      bucket !== UNDATED && own.some((sum) => pullRequests.of(sum) !== pullRequests.of({ ...sum, period: end - 1 }))
    const quarter = { ...scope, sessionId, from: Math.max(bucket, scope.from ?? 0), to: Math.min(end, scope.to ?? end) }
    const cuts = () => pullRequests.cuts.filter((at) => at > bucket && at < end).sort((a, b) => a - b)
    sums.push(...(isCut ? await history.sums(quarter, [...by, 'period'], [bucket, ...cuts()]) : own))
  }
  return sums
}
