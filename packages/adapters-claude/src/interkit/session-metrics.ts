import { basename } from 'node:path'
import type { SessionTotals } from '@interkit/stat-core/ledger'
import type { MetricDefinition } from '@interkit/track-core'
import type { Production } from '@interkit/track-core/store'

/** `null` where a session has no such value, or none that is sure. */
type SessionMetric = [definition: MetricDefinition, valueIn: (session: SessionTotals) => number | null]

// Work changes from week to week, and these with it.
const OURS = { feature: 'sessions', plugin: 'interkit', advisory: true }

const SESSION_METRICS: readonly SessionMetric[] = [
  [
    {
      name: 'session_cost_usd',
      ...OURS,
      unit: 'usd',
      direction: 'lower',
      geometric: true,
      description: 'What a session cost, with its subagents',
    },
    (session) => (isPriced(session) && session.main.costUsd + session.subagents.costUsd) || null,
  ],
  [
    {
      name: 'cache_hit_ratio',
      ...OURS,
      direction: 'higher',
      min: 0,
      max: 1,
      description: "The share of a session's prompt tokens that came from the cache",
    },
    ({ cacheHitRatio }) => cacheHitRatio,
  ],
  [
    {
      name: 'tool_failure_rate',
      ...OURS,
      direction: 'lower',
      min: 0,
      max: 1,
      description: "The share of a session's tool calls that failed",
    },
    ({ faultRate }) => faultRate,
  ],
  [
    {
      name: 'fanout_multiplier',
      ...OURS,
      direction: 'lower',
      min: 1,
      geometric: true,
      description: "A session's cost over its main thread's",
    },
    ({ fanoutMultiplier }) => fanoutMultiplier,
  ],
]

/** Splitting the same work over more sessions lowers `session_cost_usd`, and leaves this as it is. */
export const COST_PER_PROMPT: MetricDefinition = {
  name: 'cost_per_prompt_usd',
  ...OURS,
  unit: 'usd',
  direction: 'lower',
  min: 0,
  pooled: true,
  description: 'What one prompt cost, with its subagents',
}

/** For each session of these sources, one value of each metric, dated by its first request, and one for each prompt. */
export function productionOf(sessions: readonly SessionTotals[], sources: readonly string[]): Production {
  const observations = sessions.flatMap((session) => {
    const { id, source, project, firstRequestAt } = session
    if (firstRequestAt === null || !sources.includes(source)) return []
    const labels = {
      id,
      sessionId: id,
      beadId: null,
      observedAt: new Date(firstRequestAt),
      context: project === null ? null : { project: basename(project) },
    }
    const prompts = session.prompts
      .filter(({ unpricedRequests }) => unpricedRequests === 0)
      .map(({ id, at, costUsd }) => ({
        metric: COST_PER_PROMPT.name,
        value: costUsd,
        ...labels,
        id,
        observedAt: new Date(at),
      }))
    const values = SESSION_METRICS.flatMap(([{ name }, valueIn]) => {
      const value = valueIn(session)
      return value === null ? [] : [{ metric: name, value, ...labels }]
    })
    return [...values, ...prompts]
  })
  return {
    definitions: [...SESSION_METRICS.map(([definition]) => definition), COST_PER_PROMPT],
    ids: sessions.flatMap(({ id, prompts }) => [id, ...prompts.map((prompt) => prompt.id)]),
    observations,
  }
}

function isPriced({ main, subagents }: SessionTotals): boolean {
  return main.unpricedRequests + subagents.unpricedRequests === 0
}
