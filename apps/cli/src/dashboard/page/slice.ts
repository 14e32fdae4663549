// Filters the cube and adds it up, with the reports' own arithmetic.

import type { Usage } from '@interkit/stat-core'
import {
  getOrAdd,
  groupBy,
  MEASURE_KEYS,
  type Measures,
  sumMeasures,
  toUsage,
  toUsd,
} from '@interkit/stat-core/internal/measures'
import type { UsageCube } from '@interkit/stat-core/ledger'
import type { Choice, Choosable } from './choice.ts'

export type Row = Measures & Record<Choosable | 'day', string | null> & { run: number }

export interface Group extends Usage {
  key: string | null
  rows: Row[]
}

/** A whole subagent run. */
export interface Run
  extends Pick<Usage, 'costUsd' | 'requests' | 'unpricedRequests'>,
    Pick<Row, 'session' | 'project' | 'day' | 'model'> {
  agent: string
  description: string | null
}

export function rowsOf({ labels, columns, run }: UsageCube): Row[] {
  const dimensions = Object.keys(labels) as (keyof typeof labels)[]
  return run.map(
    (place, index) =>
      Object.fromEntries([
        ['run', place],
        ...dimensions.map((name) => [name, labels[name][columns[name][index] as number]]),
        ...MEASURE_KEYS.map((name) => [name, columns[name][index]]),
      ]) as Row,
  )
}

/** A range of days leaves out what has no date. */
export function chosenFrom(rows: Row[], { since, until, ...labels }: Choice): Row[] {
  const wanted = Object.entries(labels).filter(([, value]) => value) as [Choosable, string][]
  return rows.filter(
    (row) =>
      (!(since || until) || (row.day !== null && row.day >= (since || '') && row.day <= (until || row.day))) &&
      wanted.every(([name, value]) => row[name] === value),
  )
}

/** Dearest first. */
export function groupsBy(rows: Row[], name: Choosable | 'day'): Group[] {
  return [...groupBy(rows, (row) => row[name])]
    .map(([key, own]) => Object.assign(toUsage(sumMeasures(own)), { key, rows: own }))
    .sort((a, b) => b.costUsd - a.costUsd || (String(a.key) < String(b.key) ? -1 : 1))
}

/** The runs that the rows touch, dearest first. */
export function runsIn(rows: Row[], { runs }: UsageCube): Run[] {
  const found = new Map<number, Run>()
  for (const { run, session, project, day, model, agent } of rows) {
    const whole = runs[run]
    if (whole)
      getOrAdd(found, run, () => ({
        ...whole,
        costUsd: toUsd(whole.cost),
        session,
        project,
        day,
        model,
        agent: agent ?? '',
      }))
  }
  return [...found.values()].sort((a, b) => b.costUsd - a.costUsd)
}

/** By session, the subagents that it started and whose transcripts are gone. */
export function missingSubagentsOf({ labels, missingSubagents }: UsageCube): Map<string | null, number> {
  return new Map(labels.session.map((id, place) => [id, missingSubagents[place] ?? 0]))
}
