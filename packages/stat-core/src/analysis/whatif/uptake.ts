// Whether the sessions since a change were really made under it.

import * as v from 'valibot'
import type { PriceBook } from '../../pricing/price-book.ts'
import { quantile } from '../../statistics/quantile.ts'
import { sumOf } from '../../support/collections.ts'
import { checkOptions } from '../../support/options.ts'
import { counted, withCommas } from '../../support/text.ts'
import type { Filter, Scope } from '../scope.ts'
import { type Change, reaches } from './changes.ts'
import { Flag, type RunTrace, type Step } from './trace.ts'
import { tracesIn } from './whatif.ts'

/** A change, and when it was made. */
export interface UptakeOptions extends Filter {
  change: Change
  /** Sessions that began earlier kept their settings, and are not looked at. */
  at: Date
}

/** Whether a change shows in the sessions that began after it. */
export interface Uptake {
  /** `unknown` until something has happened that it would have changed. */
  tookEffect: 'yes' | 'partly' | 'no' | 'unknown'
  /** One line, for people. */
  evidence: string
}

/** A context passes the threshold by the last result before it is compacted. */
const OVERSHOOT = 1.05

export async function uptakeIn(scope: Scope, options?: UptakeOptions): Promise<Uptake> {
  checkOptions(v.object({ change: v.object({ key: v.string(), for: v.string() }), at: v.date() }), options)
  const { change, at } = options as UptakeOptions
  const traces = await tracesIn(scope)
  const runsFrom = (isLater: boolean) =>
    traces
      .filter(({ firstAt }) => firstAt >= at.getTime() === isLater)
      .flatMap(({ runs }) => runs.filter((run) => run.isSettable && reaches(change, run)))
  if (change.key === 'fixed-prompt') return trimming(change.value, runsFrom(false), runsFrom(true))

  const { cases, noun, verb } = casesOf(change, runsFrom(true), scope.book)
  if (cases.length === 0) return { tookEffect: 'unknown', evidence: `There has been no ${noun} since.` }
  const kept = sumOf(cases, Number)
  return {
    tookEffect: graded(kept / cases.length),
    evidence: `Of ${counted(cases.length, noun)} since, ${withCommas(kept)} ${verb}.`,
  }
}

/** For each occasion on which the change would show, whether it did. */
function casesOf(change: Exclude<Change, { key: 'fixed-prompt' }>, runs: RunTrace[], book: PriceBook) {
  const steps = runs.flatMap((run) => run.steps.map((step): [Step, RunTrace] => [step, run]))
  if (change.key === 'model') {
    const cases = steps.map(([[tariff], run]) => book.modelId(run.tariffs[tariff]?.[0] ?? '') === change.value)
    return { cases, noun: 'request', verb: 'used that model' }
  }
  if (change.key === 'cache') {
    const cases = steps
      .filter(([step]) => step[5] > 0)
      .map(([[, flags]]) => Boolean(flags & Flag.longLived) === (change.value === '1h'))
    return { cases, noun: 'cache write', verb: 'had that lifetime' }
  }
  const cases = runs.flatMap(({ steps }) => {
    if (steps.filter((step) => step[3] > change.value * OVERSHOOT).length > 1) return false
    return steps.some(([, flags]) => flags & Flag.followsAuto) || []
  })
  return { cases, noun: 'long conversation', verb: 'compacted in time' }
}

function trimming(tokens: number, before: RunTrace[], after: RunTrace[]): Uptake {
  const [from, to] = [before, after].map((runs) =>
    quantile(
      runs
        .filter(({ isMain }) => isMain === runs.some((run) => run.isMain))
        .map(({ fixedPrompt }) => fixedPrompt)
        .sort((a, b) => a - b),
      0.5,
    ),
  )
  if (from == null || to == null) return { tookEffect: 'unknown', evidence: 'There has been no session since.' }
  return {
    tookEffect: graded((from - to) / tokens),
    evidence: `The usual fixed prompt went from ${withCommas(Math.round(from))} to ${withCommas(Math.round(to))} tokens.`,
  }
}

function graded(share: number): Uptake['tookEffect'] {
  return share >= 0.9 ? 'yes' : share >= 0.2 ? 'partly' : 'no'
}
