import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import type { Summarised } from '../history.ts'
import { type Scope, summariesIn } from '../scope.ts'
import { type FanoutMeasures, measureFanout } from './measures.ts'
import { type FanoutSummary, summariseFanout } from './summary.ts'
import { type FanoutVerdict, judgeFanout } from './verdict.ts'

/** Whether some subagent runs paid off, with the measures behind the verdict and its reasons as sentences. */
export interface Fanout extends FanoutMeasures {
  verdict: FanoutVerdict
  reasons: string[]
}

/** Whether delegating paid off: in all, for each type of subagent, and in each session. */
export interface FanoutReport {
  overall: Fanout
  /** Dearest first, as is `bySession`. */
  byAgent: (Fanout & { key: string })[]
  bySession: (Fanout & { key: string; project: string | null })[]
}

/** A session is judged on what happened in it. A verdict on a habit needs a few runs. */
const FEWEST_RUNS_FOR_HABIT = 3

type Summaries = Summarised<{ fanout: FanoutSummary | null }>[]

/** A filter by type picks the subagents, and leaves the main threads that they are measured against. */
export async function delegationsIn({ agents, ...scope }: Scope): Promise<Summaries> {
  const sessions = await summariesIn({ ...scope, agents: null, lane: 'subagent' }, { fanout: summariseFanout })
  return sessions.map(({ fanout, ...session }) => {
    const runs = fanout?.runs.filter(({ agent }) => agents?.includes(agent) ?? true) ?? []
    return { ...session, fanout: fanout && runs.length > 0 ? { ...fanout, runs } : null }
  })
}

export async function fanoutIn(scope: Scope): Promise<FanoutReport> {
  const sessions = await delegationsIn(scope)
  const byAgent = new Map<string, FanoutSummary[]>()
  for (const { main, runs } of sessions.flatMap(({ fanout }) => fanout ?? [])) {
    for (const [agent, own] of groupBy(runs, (run) => run.agent))
      getOrAdd(byAgent, agent, () => []).push({ main, runs: own })
  }
  return {
    overall: overallFanout(sessions),
    byAgent: [...byAgent].map(([key, members]) => ({ key, ...assess(members) })).sort(dearestFirst),
    bySession: sessions
      .flatMap(({ id, project, fanout }) => (fanout === null ? [] : { key: id, project, ...assess([fanout], 1) }))
      .sort(dearestFirst),
  }
}

export function overallFanout(sessions: Summaries): Fanout {
  return assess(sessions.flatMap(({ fanout }) => fanout ?? []))
}

function assess(sessions: readonly FanoutSummary[], fewestRuns = FEWEST_RUNS_FOR_HABIT): Fanout {
  const measures = measureFanout(sessions)
  const { verdict, reasons } = judgeFanout(measures, fewestRuns)
  return { verdict, reasons, ...measures }
}

function dearestFirst(a: Fanout & { key: string }, b: typeof a): number {
  return b.subagentCostUsd - a.subagentCostUsd || compareText(a.key, b.key)
}
