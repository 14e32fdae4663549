// Whole sessions as the analyses see them. Times are milliseconds, and money is nanodollars.

import { compareText, sumOf } from '../support/collections.ts'
import type { Nanodollars } from './tokens.ts'
import type { FailureClass, ToolKind } from './tools.ts'

export type Lane = 'main' | 'subagent'

/** One request of a run. */
export interface Turn {
  startedAt: number
  at: number
  model: string
  /** The size of the prompt. */
  context: number
  outputTokens: number
  readTokens: number
  writtenTokens: number
  writesLongLived: boolean
  /** Fast mode and the like, and why it missed the cache, as bits for `readModes`. */
  modes: number
  readCost: Nanodollars
  /** Of the prompt that was not read from the cache. */
  writeCost: Nanodollars
  /** Of searches and advisors, which cost the same whoever asks. */
  extraCost: Nanodollars
  /** All of it, advisors and searches included. */
  cost: Nanodollars
  isPriced: boolean
  /** The request that summarises a context. It is not a step of the work. */
  isCompaction: boolean
  /** Whether the filter covers it. The others give context, and their dollars are never claimed. */
  isInScope: boolean
  /** A filter by model can cover a request without its advisor, or the advisor alone. */
  costInScope: Nanodollars
  isUnpricedInScope: boolean
}

export interface Call {
  id: string | null
  tool: string
  kind: ToolKind
  at: number
  /** `null` while there is no result. */
  endedAt: number | null
  filePath: string | null
  /** What a shell's command ran, where that is known. */
  program: string | null
  target: number | null
  resultBytes: number
  /** Its text, like `filePath`, is for comparing. `shownOf` gives what may be shown. */
  error: { text: string | null; failureClass: FailureClass } | null
  /** The index of the turn that made it, or -1. */
  turn: number
  isInScope: boolean
}

export interface Compaction {
  at: number
  cause: string | null
  tokensBefore: number | null
  tokensAfter: number | null
}

/** Something that a person asked. Only a main thread has any. */
export interface Prompt {
  id: string
  at: number
}

/** A main thread or a subagent. Its lists are in order of time. */
export interface Run {
  source: string
  sessionId: string
  /** `null` for the main thread. */
  agentId: string | null
  agent: string
  description: string | null
  workflow: string | null
  /** The client's own, such as a compaction, and so nobody's decision to delegate. */
  isHelper: boolean
  startedAt: number | null
  endedAt: number | null
  parent: Run | null
  turns: Turn[]
  calls: Call[]
  compactions: Compaction[]
  prompts: Prompt[]
}

export interface Session {
  id: string
  project: string | null
  main: Run
  subagents: Run[]
}

export function runsOf({ main, subagents }: Session): Run[] {
  return [main, ...subagents]
}

export function costOfRun({ turns }: Run): Nanodollars {
  return turns.reduce((sum, turn) => sum + turn.cost, 0)
}

export function durationOf({ startedAt, endedAt }: Pick<Run, 'startedAt' | 'endedAt'>): number | null {
  return startedAt === null || endedAt === null ? null : Math.max(0, endedAt - startedAt)
}

/** A run's models. The first is the one that it is listed under. */
export function mostUsedFirst(models: readonly { model: string; requests: number }[]): string[] {
  return models.toSorted((a, b) => b.requests - a.requests || compareText(b.model, a.model)).map(({ model }) => model)
}

/** What was spent inside the filter, and how many requests there have no price. */
export interface ScopedCost {
  cost: Nanodollars
  unpriced: number
}

export function scopedCostOf({ turns }: Pick<Run, 'turns'>): ScopedCost {
  const sum = { cost: 0, unpriced: 0 }
  for (const turn of turns) {
    sum.cost += turn.costInScope
    if (turn.isUnpricedInScope) sum.unpriced++
  }
  return sum
}

export function sumScopedCosts(costs: readonly ScopedCost[]): ScopedCost {
  return { cost: sumOf(costs, ({ cost }) => cost), unpriced: sumOf(costs, ({ unpriced }) => unpriced) }
}

export function succeeded(call: Call): boolean {
  return call.endedAt !== null && call.error === null
}

export function wroteFile(call: Call): boolean {
  return call.kind === 'edit' && succeeded(call)
}

export function readFile(call: Call): boolean {
  return call.kind === 'read' && succeeded(call)
}

/** The index of the first turn that started after a time, or the number of turns. */
export function firstTurnAfter({ turns }: Run, time: number): number {
  let low = 0
  let high = turns.length
  while (low < high) {
    const middle = (low + high) >> 1
    if ((turns[middle] as Turn).startedAt > time) high = middle
    else low = middle + 1
  }
  return low
}

/** When the context that a run had at a time was next summarised. */
export function nextCompactionAt({ compactions }: Run, time: number): number {
  return compactions.find((compaction) => compaction.at > time)?.at ?? Number.POSITIVE_INFINITY
}
