import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import type { PriceBook } from '../../pricing/price-book.ts'
import { sumOf } from '../../support/collections.ts'
import { DAY } from '../../time/calendar.ts'
import { type Change, reaches } from './changes.ts'
import type { Replayer } from './replayer.ts'

const THRESHOLDS = [400_000, 300_000, 200_000, 150_000, 100_000]
const FAMILIES = ['fable', 'opus', 'sonnet']
/** Of the cost. Less is not worth a change. */
const LEAST_SHARE = 0.01
/** A gentler change is chosen if it brings this much of what the boldest does. */
const GOOD_ENOUGH = 0.7
const RECENT = 30 * DAY

/** The changes worth making, those that cannot affect quality first. Each is tried on top of those before it. */
export function searchChanges(replayer: Replayer, source: string, book: PriceBook): Change[] {
  const { traces } = replayer
  const latest = traces.reduce(
    (latest, trace) => (trace.source === source ? Math.max(latest, trace.lastAt) : latest),
    0,
  )
  const isRecent = traces.map((trace) => trace.source === source && trace.lastAt >= latest - RECENT)
  const recent = traces.filter((_, index) => isRecent[index])
  const least = LEAST_SHARE * sumOf(traces, (trace) => (trace.source === source ? trace.cost : 0))
  const chosen: Change[] = []

  /** Takes them gentlest first. */
  function choose(candidates: Change[]): void {
    const before = replayer.under(chosen, { source }).saved
    const tried = candidates.flatMap((change) => {
      const { saved, overflows } = replayer.under([...chosen, change], { source })
      const gains = saved.map((amount, index) => amount - (before[index] as number))
      // What would only have helped long ago has probably been changed since.
      const recentGain = sumOf(
        gains.filter((_, index) => isRecent[index]),
        Number,
      )
      const gain = sumOf(gains, Number)
      return gain > least && recentGain > LEAST_SHARE * sumOf(recent, ({ cost }) => cost) && overflows === 0
        ? { change, gain }
        : []
    })
    const most = Math.max(...tried.map(({ gain }) => gain))
    const found = tried.find(({ gain }) => gain >= GOOD_ENOUGH * most)
    if (found !== undefined) chosen.push(found.change)
  }

  /** The newest of the family that is used most of late, and of the next one down. */
  function cheaperModels(target: string): Change[] {
    const runs = recent
      .flatMap((trace) => trace.runs)
      .filter((run) => reaches({ key: 'model', for: target, value: '' }, run))
    const costs = new Map<number, number>()
    for (const { steps, tariffs } of runs) {
      const families = tariffs.map(([model]) => FAMILIES.findIndex((family) => model.includes(family)))
      for (const step of steps) {
        const family = families[step[0]] as number
        costs.set(family, (costs.get(family) ?? 0) + step[7])
      }
    }
    const [dearest] = [...costs].sort((a, b) => b[1] - a[1])
    const families = dearest === undefined || dearest[0] < 0 ? [] : FAMILIES.slice(dearest[0], dearest[0] + 2)
    return families
      .flatMap((family) => book.search(family).slice(0, 1))
      .map(({ id }) => ({ key: 'model', for: target, value: id }))
  }

  if (source === ORIGINAL_SOURCE)
    for (const target of ['main', 'subagents'])
      choose((['5m', '1h'] as const).map((value) => ({ key: 'cache', for: target, value })))
  choose(THRESHOLDS.map((value) => ({ key: 'compaction', for: 'all', value })))
  if (source === ORIGINAL_SOURCE) {
    choose([...cheaperModels('general-purpose'), ...cheaperModels('subagents')])
    choose(cheaperModels('main'))
  }
  return chosen
}
