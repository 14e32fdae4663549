import { type Run, runsOf, type Session, type Turn } from '../../model/session.ts'
import { readModes } from '../../model/tokens.ts'
import { makerOf } from '../../pricing/makers.ts'
import { toUsd } from '../../pricing/money.ts'
import { sumMeasures, toUsage, type Usage } from '../../pricing/usage.ts'
import { compareText, sumOf } from '../../support/collections.ts'
import { MINUTE } from '../../time/calendar.ts'
import { cacheLifetimeOf, OPENAI_CACHE_LIFETIME } from '../rates.ts'
import type { Scope } from '../scope.ts'
import { BURN_WINDOW, burnRateOf } from './burn.ts'
import { currentLimitsAmong, type PlanLimit } from './limits.ts'

/** A main thread, or a subagent at work. */
export interface RunningAgent {
  /** Its type, or `main`. */
  agent: string
  description: string | null
  model: string
  /** What its next request will send again. `null` just after a compaction, and where only a total is known. */
  contextTokens: number | null
  /** When its cache runs out, unless it is used. `null` where the provider states no lifetime. */
  cacheColdAt: string | null
  lastRequestAt: string
  /** Of its priced requests, since it began. */
  costUsd: number
  unpricedRequests: number
}

/** A session with a request in the last hour. */
export interface RunningSession extends Pick<RunningAgent, 'lastRequestAt' | 'costUsd' | 'unpricedRequests'> {
  sessionId: string
  source: string
  project: string | null
  title: string | null
  burnUsdPerHour: number | null
  /** The main thread, then each subagent with a request in the last five minutes or a call that is still open. */
  agents: RunningAgent[]
  /** The other subagents. */
  finishedAgents: number
}

/** What is going on now. */
export interface Activity {
  at: string
  timezone: string
  /** The latest first. */
  sessions: RunningSession[]
  today: Usage
  /** Over the last hour, or since its first request, but over no less than 15 minutes. */
  burnUsdPerHour: number | null
  limits: PlanLimit[]
}

const AT_WORK = 5 * MINUTE

const iso = (time: number) => new Date(time).toISOString()

export async function activityIn(scope: Scope): Promise<Activity> {
  const { history, calendar, now } = scope
  const sessions = await history.sessions({ ...scope, from: now - BURN_WINDOW, to: now + MINUTE })
  const words = await history.words(
    sessions.map(({ id, main }) => ({ sessionId: id, source: main.source, promptsAt: [] })),
  )
  const day = calendar.dayAt(now)
  const today = await history.sums({ ...scope, from: calendar.startOf(day), to: calendar.startOf(day + 1) }, ['lane'])
  return {
    at: iso(now),
    timezone: calendar.timezone,
    sessions: sessions
      .map((session) => describeSession(session, words.get(session.id)?.title ?? null, now))
      .sort((a, b) => compareText(b.lastRequestAt, a.lastRequestAt)),
    today: toUsage(sumMeasures(today)),
    burnUsdPerHour: burnRateOf(sessions.flatMap(turnsOf), now),
    limits: currentLimitsAmong(await history.limits(now), now).filter(
      ({ source }) => scope.sources?.includes(source) ?? true,
    ),
  }
}

function turnsOf(session: Session): Turn[] {
  return runsOf(session).flatMap(({ turns }) => turns)
}

function describeSession(session: Session, title: string | null, now: number): RunningSession {
  const { id, project, main } = session
  const subagents = session.subagents.filter(({ turns }) => turns.length > 0)
  const atWork = subagents.filter(({ turns, calls }) => {
    const idle = now - (turns.at(-1) as Turn).at
    return idle < AT_WORK || (idle < BURN_WINDOW && calls.at(-1)?.endedAt === null)
  })
  return {
    sessionId: id,
    source: main.source,
    project,
    title,
    ...spentOn(turnsOf(session)),
    burnUsdPerHour: burnRateOf(turnsOf(session), now),
    agents: [main, ...atWork].filter(({ turns }) => turns.length > 0).map(describeAgent),
    finishedAgents: subagents.length - atWork.length,
  }
}

function describeAgent({ agent, description, turns, compactions }: Run): RunningAgent {
  const last = turns.findLast(({ isCompaction }) => !isCompaction) ?? (turns.at(-1) as Turn)
  const lifetime = statedLifetimeOf(
    last,
    turns.findLast(({ writtenTokens }) => writtenTokens > 0),
  )
  const isUnknown = readModes(last.modes).isSum || compactions.some(({ at }) => at >= last.at)
  return {
    agent,
    description,
    model: last.model,
    contextTokens: isUnknown ? null : last.context + last.outputTokens,
    cacheColdAt: lifetime === null ? null : iso(last.at + lifetime),
    ...spentOn(turns),
  }
}

function statedLifetimeOf({ model }: Turn, lastWrite: Turn | undefined): number | null {
  if (makerOf(model) === 'anthropic') return cacheLifetimeOf(lastWrite?.writesLongLived ?? false)
  return makerOf(model) === 'openai' && lastWrite !== undefined ? OPENAI_CACHE_LIFETIME : null
}

function spentOn(turns: readonly Turn[]) {
  return {
    lastRequestAt: iso(turns.reduce((latest, { at }) => Math.max(latest, at), 0)),
    costUsd: toUsd(sumOf(turns, ({ cost }) => cost)),
    unpricedRequests: turns.filter(({ isPriced }) => !isPriced).length,
  }
}
