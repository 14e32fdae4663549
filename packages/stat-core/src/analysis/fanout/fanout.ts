import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'
import type { Scope } from '../scope.ts'
import { type FanoutMeasures, FanoutSums } from './measures.ts'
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

/** A filter by type picks the subagents, and leaves the main threads that they are measured against. */
function eachDelegating(
  { agents, ...scope }: Scope,
  visit: (summary: FanoutSummary, session: { id: string; project: string | null }) => void,
): Promise<void> {
  return scope.history.summaries(
    { ...scope, agents: null, lane: 'subagent' },
    { fanout: summariseFanout },
    (session) => {
      const { fanout } = session
      const runs = fanout?.runs.filter(({ agent }) => agents?.includes(agent) ?? true) ?? []
      if (fanout !== null && runs.length > 0) visit({ main: fanout.main, runs }, session)
    },
  )
}

export async function fanoutIn(scope: Scope): Promise<FanoutReport> {
  const [overall, byAgent] = [new FanoutSums(), new Map<string, FanoutSums>()]
  const bySession: FanoutReport['bySession'] = []
  await eachDelegating(scope, (summary, { id, project }) => {
    overall.add(summary)
    for (const [agent, runs] of groupBy(summary.runs, (run) => run.agent))
      getOrAdd(byAgent, agent, () => new FanoutSums()).add({ main: summary.main, runs })
    bySession.push({ key: id, project, ...assess(new FanoutSums().add(summary), 1) })
  })
  return {
    overall: assess(overall),
    byAgent: [...byAgent].map(([key, sums]) => ({ key, ...assess(sums) })).sort(dearestFirst),
    bySession: bySession.sort(dearestFirst),
  }
}

export async function overallFanoutIn(scope: Scope): Promise<Fanout> {
  const overall = new FanoutSums()
  await eachDelegating(scope, (summary) => overall.add(summary))
  return assess(overall)
}

function assess(sums: FanoutSums, fewestRuns = FEWEST_RUNS_FOR_HABIT): Fanout {
  const measures = sums.measures()
  const { verdict, reasons } = judgeFanout(measures, fewestRuns)
  return { verdict, reasons, ...measures }
}

function dearestFirst(a: Fanout & { key: string }, b: typeof a): number {
  return b.subagentCostUsd - a.subagentCostUsd || compareText(a.key, b.key)
}
