import type { PriceBook } from '../../pricing/price-book.ts'
import { quantile } from '../../statistics/quantile.ts'
import { getOrAdd, sumOf } from '../../support/collections.ts'
import { type Change, type Learnt, settingsFor } from './changes.ts'
import { type Replay, replay } from './replay.ts'
import { type TariffOf, tariffsIn } from './tariff.ts'
import type { RunTrace, Trace } from './trace.ts'

const UNLEARNT = { summary: 8000, carried: 8000, cachedShare: 1 }

/** Some sessions under some changes. `saved` is by session, in nanodollars. */
export interface Outcome extends Pick<Replay, 'compactions' | 'overflows'> {
  saved: number[]
}

/** Replays the same sessions many times over. */
export class Replayer {
  readonly traces: readonly Trace[]
  readonly learnt: Learnt
  readonly #tariffOf: TariffOf
  readonly #known = new Map<RunTrace, Map<string, Replay>>()

  constructor(traces: readonly Trace[], book: PriceBook) {
    this.traces = traces
    this.learnt = learnFrom(traces)
    this.#tariffOf = tariffsIn(book)
  }

  /** What the tariffs alone make of the sessions as they were, less their real cost. */
  get drift(): number {
    const runs = this.traces.flatMap((trace) => trace.runs).map((run) => this.#replay(run, []))
    return sumOf(runs, ({ listed, cost }) => listed - cost)
  }

  /** Only sessions of `source` change, if one is given. */
  under(changes: readonly Change[], { doubted, source }: { doubted?: Change; source?: string } = {}): Outcome {
    const outcome: Outcome = { saved: [], compactions: 0, overflows: 0 }
    for (const trace of this.traces) {
      let saved = 0
      for (const run of (source ?? trace.source) === trace.source ? trace.runs : []) {
        const { cost, compactions, overflows } = this.#replay(run, changes, doubted)
        saved += this.#replay(run, []).cost - cost
        outcome.compactions += compactions
        outcome.overflows += overflows
      }
      outcome.saved.push(saved)
    }
    return outcome
  }

  #replay(run: RunTrace, changes: readonly Change[], doubted?: Change): Replay {
    const settings = settingsFor(run, changes, this.learnt, doubted)
    // Most runs never come near a compaction, and are then as they were.
    if (settings.compaction && run.steps.every((step) => step[3] <= (settings.compaction?.at ?? 0)))
      settings.compaction = undefined
    const { model, tokenFactor, cache, trimmed, compaction } = settings
    const key = `${model} ${tokenFactor} ${cache} ${trimmed} ${compaction?.at} ${compaction?.to} ${compaction?.carried}`
    return getOrAdd(
      getOrAdd(this.#known, run, () => new Map()),
      key,
      () => replay(run, settings, this.#tariffOf),
    )
  }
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
