import type { ScopedCost } from '../../model/session.ts'
import { toUsd } from '../../pricing/money.ts'
import { Contexts, type ContextUse } from './contexts.ts'
import type { FanoutSummary } from './summary.ts'

/** What some subagent runs cost, how far they overlapped, and what they kept out of their parents' context. */
export interface FanoutMeasures {
  runs: number
  sessions: number
  /** Inside the filter, as is the main threads' cost. The other measures are of whole runs. */
  subagentCostUsd: number
  unpricedRequests: number
  /** Of the sessions that these runs belong to. */
  mainCostUsd: number
  /**
   * The two together over the main threads' cost. `null` if any of it is unpriced. A session with no main thread, such
   * as a teammate's own, is left out.
   */
  multiplier: number | null
  /**
   * Overlap with any subagent of the session counts, whatever its type. So a type with a single run can show a ratio
   * above 1 and time saved, and the types' times add up to the overall ones.
   */
  parallelism: {
    workingMs: number
    /** These runs' share of the clock: each moment is split evenly between the subagents at work in it. */
    wallMs: number
    /** Working time over wall time. 1 is one at a time. */
    ratio: number | null
    peakConcurrency: number
    timeSavedMs: number
  }
  /** Files, once per session. Shared ones were read, or written, by two siblings or more; concurrent ones by two at once. */
  independence: {
    filesRead: number
    sharedReads: number
    filesWritten: number
    sharedWrites: number
    concurrentWrites: number
  }
  /** Over the runs that can be estimated. */
  isolation: {
    runs: number
    keptOutTokens: number
    costUsd: number
    estimatedInlineUsd: number
    /** If the parent had run on the subagents' models. */
    estimatedInlineOnOwnModelUsd: number
    /** Their cost over `estimatedInlineUsd`. */
    timesInline: number | null
  }
  context: { subagents: ContextUse; main: ContextUse }
}

/** Parts of a millisecond that add up exactly, and so to the same in any order. */
const TICKS = 1024

/** Adds up sessions one by one, since a team's do not fit in memory together. Their order plays no part. */
export class FanoutSums {
  #sessions = 0
  #runs = 0
  readonly #main = noCost()
  readonly #subagents = noCost()
  /** Of the sessions that have a main thread. */
  readonly #led = noCost()
  readonly #time = { workingMs: 0, wallTicks: 0, peakConcurrency: 0 }
  readonly #files = { filesRead: 0, sharedReads: 0, filesWritten: 0, sharedWrites: 0, concurrentWrites: 0 }
  readonly #estimated = { runs: 0, keptOutTokens: 0, cost: 0, inline: 0, onOwnModel: 0 }
  readonly #contexts = { main: new Contexts(), subagents: new Contexts() }

  add({ main, runs }: FanoutSummary): this {
    const [time, files, estimated] = [this.#time, this.#files, this.#estimated]
    this.#sessions++
    this.#runs += runs.length
    addCost(this.#main, main)
    this.#contexts.main.add(main)
    for (const { thread, workingMs, wallMs, peakConcurrency, cost, inline } of runs) {
      addCost(this.#subagents, thread)
      if (main.contexts.length > 0) addCost(this.#led, thread)
      this.#contexts.subagents.add(thread)
      time.workingMs += workingMs
      time.wallTicks += Math.round(wallMs * TICKS)
      time.peakConcurrency = Math.max(time.peakConcurrency, peakConcurrency)
      if (inline === null) continue
      estimated.runs++
      estimated.keptOutTokens += inline.keptOutTokens
      estimated.cost += cost
      estimated.inline += Math.round(inline.cost)
      estimated.onOwnModel += Math.round(inline.costOnOwnModel)
    }
    files.filesRead += countDistinct(runs.map(({ read }) => read.all))
    files.sharedReads += countDistinct(runs.map(({ read }) => read.shared))
    files.filesWritten += countDistinct(runs.map(({ written }) => written.all))
    files.sharedWrites += countDistinct(runs.map(({ written }) => written.shared))
    files.concurrentWrites += countDistinct(runs.map(({ written }) => written.contested))
    return this
  }

  measures(): FanoutMeasures {
    const { workingMs, wallTicks, peakConcurrency } = this.#time
    const { runs, keptOutTokens, cost, inline, onOwnModel } = this.#estimated
    const wallMs = Math.round(wallTicks / TICKS)
    return {
      runs: this.#runs,
      sessions: this.#sessions,
      subagentCostUsd: toUsd(this.#subagents.cost),
      unpricedRequests: this.#subagents.unpriced,
      mainCostUsd: toUsd(this.#main.cost),
      multiplier: multiplierOf(this.#main, this.#led),
      parallelism: {
        workingMs,
        wallMs,
        ratio: wallMs > 0 ? workingMs / wallMs : null,
        peakConcurrency,
        timeSavedMs: workingMs - wallMs,
      },
      independence: { ...this.#files },
      isolation: {
        runs,
        keptOutTokens,
        costUsd: toUsd(cost),
        estimatedInlineUsd: toUsd(inline),
        timesInline: inline > 0 ? toUsd(cost) / toUsd(inline) : null,
        estimatedInlineOnOwnModelUsd: toUsd(onOwnModel),
      },
      context: { subagents: this.#contexts.subagents.use(), main: this.#contexts.main.use() },
    }
  }
}

function noCost(): ScopedCost {
  return { cost: 0, unpriced: 0 }
}

function addCost(sum: ScopedCost, { cost, unpriced }: ScopedCost): void {
  sum.cost += cost
  sum.unpriced += unpriced
}

/** What a main thread and the work that it delegated cost, over what it cost alone. */
export function multiplierOf(main: ScopedCost, delegated: ScopedCost): number | null {
  return main.cost > 0 && main.unpriced + delegated.unpriced === 0 ? (main.cost + delegated.cost) / main.cost : null
}

/** No list has a repeat of its own. */
function countDistinct(lists: number[][]): number {
  if (lists.length === 1) return lists[0]?.length ?? 0
  const distinct = new Set<number>()
  for (const list of lists) for (const item of list) distinct.add(item)
  return distinct.size
}
