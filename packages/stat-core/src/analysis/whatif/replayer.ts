import type { PriceBook } from '../../pricing/price-book.ts'
import { quantile } from '../../statistics/quantile.ts'
import { getOrAdd, sumOf } from '../../support/collections.ts'
import { type Change, type Learnt, settingsFor } from './changes.ts'
import { type Replay, replay, type Settings } from './replay.ts'
import { type TariffOf, tariffsIn } from './tariff.ts'
import type { RunTrace, Trace } from './trace.ts'

const UNLEARNT = { summary: 8000, carried: 8000, cachedShare: 1 }

/** Some sessions under some changes. `saved` is by session, in nanodollars. */
export interface Outcome extends Pick<Replay, 'compactions' | 'overflows'> {
  saved: number[]
}

/** Runs that every change treats alike, with their replays under each setting that has been tried. */
interface Kind {
  source: string
  runs: { run: RunTrace; session: number; peak: number }[]
  replays: Map<string, Float64Array>
}

const [COST, LISTED, COMPACTIONS, OVERFLOWS, FIGURES] = [0, 1, 2, 3, 4]

/** Replays the same sessions many times over. */
export class Replayer {
  readonly traces: readonly Trace[]
  readonly learnt: Learnt
  readonly #tariffOf: TariffOf
  readonly #kinds = new Map<string, Kind>()

  constructor(traces: readonly Trace[], book: PriceBook) {
    this.traces = traces
    this.learnt = learnFrom(traces)
    this.#tariffOf = tariffsIn(book)
    traces.forEach(({ source, runs }, session) => {
      for (const run of runs) {
        const name = `${source} ${run.isSettable} ${run.isMain} ${run.agent}`
        const peak = run.steps.reduce((most, step) => Math.max(most, step[3]), 0)
        getOrAdd(this.#kinds, name, (): Kind => ({ source, runs: [], replays: new Map() })).runs.push({
          run,
          session,
          peak,
        })
      }
    })
  }

  /** What the tariffs alone make of the sessions as they were, less their real cost. */
  get drift(): number {
    return sumOf([...this.#kinds.values()], (kind) => {
      const figures = this.#replay(kind, {})
      return sumOf([...kind.runs.keys()], (index) => figure(figures, index, LISTED) - figure(figures, index, COST))
    })
  }

  /** Only sessions of `source` change, if one is given. */
  under(changes: readonly Change[], { doubted, source }: { doubted?: Change; source?: string } = {}): Outcome {
    const outcome: Outcome = { saved: this.traces.map(() => 0), compactions: 0, overflows: 0 }
    for (const kind of this.#kinds.values()) {
      if ((source ?? kind.source) !== kind.source) continue
      const settings = settingsFor(kind.runs[0]?.run as RunTrace, changes, this.learnt, doubted)
      const [before, after] = [this.#replay(kind, {}), this.#replay(kind, settings)]
      kind.runs.forEach(({ session }, index) => {
        ;(outcome.saved[session] as number) += figure(before, index, COST) - figure(after, index, COST)
        outcome.compactions += figure(after, index, COMPACTIONS)
        outcome.overflows += figure(after, index, OVERFLOWS)
      })
    }
    return outcome
  }

  #replay(kind: Kind, settings: Settings): Float64Array {
    return getOrAdd(kind.replays, JSON.stringify(settings), () => {
      const { compaction, ...others } = settings
      // Most runs never come near a compaction, and are then as they are without it.
      const figures = compaction ? this.#replay(kind, others).slice() : new Float64Array(kind.runs.length * FIGURES)
      kind.runs.forEach(({ run, peak }, index) => {
        if (compaction && peak <= compaction.at) return
        const { cost, listed, compactions, overflows } = replay(run, settings, this.#tariffOf)
        figures.set([cost, listed, compactions, overflows], index * FIGURES)
      })
      return figures
    })
  }
}

function figure(figures: Float64Array, run: number, which: number): number {
  return figures[run * FIGURES + which] as number
}

function learnFrom(traces: readonly Trace[]): Learnt {
  const aftermaths = traces.flatMap((trace) => trace.aftermaths)
  const median = (key: keyof typeof UNLEARNT) =>
    quantile(
      aftermaths.flatMap((aftermath) => aftermath[key] ?? []).sort((a, b) => a - b),
      0.5,
    ) ?? UNLEARNT[key]
  const carried = Math.round(median('carried'))
  return {
    carried,
    summary: Math.min(median('summary'), carried),
    cachedShare: median('cachedShare'),
    learntFrom: aftermaths.length,
  }
}
