// All that a replay needs of a session, which is small enough to keep.

import {
  nextCompactionAt,
  type Run,
  readFile,
  runsOf,
  type Session,
  scopedCostOf,
  type Turn,
} from '../../model/session.ts'
import { API_SOURCE } from '../../model/source-names.ts'
import { type Nanodollars, PRICED_MODES, readModes } from '../../model/tokens.ts'
import { sumOf } from '../../support/collections.ts'
import { DAY } from '../../time/calendar.ts'
import { fixedPromptOf, resultSizesOf } from '../context/growth.ts'
import { isCacheLongLived } from '../rates.ts'

export const Flag = {
  inScope: 1,
  /** The cache that it leaves lasts an hour. */
  longLived: 2,
  /** It is the request that summarises. */
  compacts: 4,
  /** It is the first after the client compacted, by itself or because it was told to. */
  followsAuto: 8,
  followsManual: 16,
  /** The API said that it could not have read the cache, warm or not. */
  broken: 32,
} as const

/** One request. `gap` is the seconds since the one before, and `cost` leaves out searches and advisors. */
export type Step = [
  tariff: number,
  flags: number,
  gap: number,
  context: number,
  read: number,
  written: number,
  output: number,
  cost: Nanodollars,
]

export interface RunTrace {
  /** `main`, or the subagent's type. */
  agent: string
  isMain: boolean
  /** Whether it is a conversation that a setting reaches, and not the client's own helper or a program's calls. */
  isSettable: boolean
  fixedPrompt: number
  /** What it read even with a cold cache: a start that other sessions keep warm. */
  coldRead: number
  tariffs: [model: string, modes: number, at: number][]
  steps: Step[]
}

/** What one compaction left, in tokens. */
export interface Aftermath {
  /** `null` if its request is not on record. */
  summary: number | null
  /** Beyond the fixed prompt: the summary, what the client put back, and files that were soon read again. */
  carried: number
  /** The share of the fixed prompt that was still cached. */
  cachedShare: number
}

export interface Trace {
  source: string
  firstAt: number
  lastAt: number
  cost: Nanodollars
  unpriced: number
  runs: RunTrace[]
  aftermaths: Aftermath[]
}

/** More than this, read with no warm cache of its own, is another run's history. */
const LARGEST_SHARED_START = 40_000
/** A file that is read within this many requests of a compaction is read because of it. */
const RECOVERY_TURNS = 10

export function traceOf(session: Session): Trace {
  const runs = runsOf(session).filter(({ turns }) => turns.length > 0)
  const times = runs.flatMap(({ turns }) => turns.flatMap(({ at, isInScope }) => (isInScope && at > 0 ? at : [])))
  const costs = runs.map(scopedCostOf)
  return {
    source: session.main.source,
    firstAt: times.reduce((a, b) => Math.min(a, b), times[0] ?? 0),
    lastAt: times.reduce((a, b) => Math.max(a, b), 0),
    cost: sumOf(costs, ({ cost }) => cost),
    unpriced: sumOf(costs, ({ unpriced }) => unpriced),
    runs: runs.map(runTraceOf),
    aftermaths: runs.flatMap(aftermathsOf),
  }
}

function runTraceOf(run: Run): RunTrace {
  const tariffs: RunTrace['tariffs'] = []
  let coldRead = Number.POSITIVE_INFINITY
  const steps = run.turns.map((turn, index): Step => {
    const { model, at, context, readTokens, writtenTokens, outputTokens } = turn
    const [modes, last] = [turn.modes & PRICED_MODES, tariffs.at(-1)]
    if (last?.[0] !== model || last[1] !== modes || Math.floor(last[2] / DAY) !== Math.floor(at / DAY))
      tariffs.push([model, modes, at])
    const gap = Math.round((turn.startedAt - (run.turns[index - 1] ?? turn).startedAt) / 1000)
    if (index === 0 || gap > (isCacheLongLived(run.turns, index - 1) ? 3600 : 300))
      coldRead = Math.min(coldRead, readTokens)
    return [
      tariffs.length - 1,
      flagsOf(run, index),
      gap,
      context,
      readTokens,
      writtenTokens,
      outputTokens,
      turn.cost - turn.extraCost,
    ]
  })
  return {
    agent: run.agent,
    isMain: run.agentId === null,
    isSettable: !run.isHelper && run.source !== API_SOURCE,
    fixedPrompt: fixedPromptOf(run),
    coldRead: coldRead > LARGEST_SHARED_START ? 0 : coldRead,
    tariffs,
    steps,
  }
}

function flagsOf(run: Run, index: number): number {
  const turn = run.turns[index] as Turn
  const cause = compactionBefore(run, index)?.cause
  return (
    (turn.isInScope ? Flag.inScope : 0) |
    (isCacheLongLived(run.turns, index) ? Flag.longLived : 0) |
    (turn.isCompaction ? Flag.compacts : 0) |
    (cause === undefined ? 0 : cause === 'manual' ? Flag.followsManual : Flag.followsAuto) |
    (readModes(turn.modes).cacheMiss?.endsWith('_changed') ? Flag.broken : 0)
  )
}

function compactionBefore(run: Run, index: number): { cause: string | null } | undefined {
  const [previous, turn] = [run.turns[index - 1], run.turns[index] as Turn]
  if (previous === undefined || turn.isCompaction) return undefined
  const at = nextCompactionAt(run, previous.at)
  if (at <= turn.at) return run.compactions.find((compaction) => compaction.at === at)
  return previous.isCompaction
    ? { cause: run.compactions.findLast(({ at }) => at <= turn.at)?.cause ?? null }
    : undefined
}

function aftermathsOf(run: Run): Aftermath[] {
  if (run.compactions.length === 0) return []
  const [fixed, sizes] = [fixedPromptOf(run), resultSizesOf(run)]
  return run.turns.flatMap((turn, index) => {
    const previous = run.turns[index - 1]
    if (previous === undefined || compactionBefore(run, index) === undefined || turn.context >= previous.context)
      return []
    const known = new Set(
      run.calls.filter((call) => call.turn < index && readFile(call)).map(({ filePath }) => filePath),
    )
    const readAgain = run.calls.filter(
      (call) => call.turn >= index && call.turn < index + RECOVERY_TURNS && readFile(call) && known.has(call.filePath),
    )
    return {
      summary: previous.isCompaction ? previous.outputTokens : null,
      carried: turn.context - fixed + sumOf(readAgain, (call) => sizes.get(call) ?? 0),
      cachedShare: Math.min(1, turn.readTokens / (fixed || 1)),
    }
  })
}
