// An interval that holds however often it is looked at also holds when it is not looked at. So a long history is not
// read again for each new observation: only the counts, the mean and the watch for regressions take it in.

import { isDeepStrictEqual } from 'node:util'
import type { MetricDefinition } from '../definition/definition.ts'
import { describeOn, type TimedMeasurement } from '../verdict/describe.ts'
import { estimateOf } from '../verdict/estimate.ts'
import type { Standing } from '../verdict/judge.ts'
import { gather, type Samples } from '../verdict/samples.ts'
import { scaleOf } from '../verdict/scale.ts'
import { definitionOrPlain, type Findings, timelineOf } from './assess.ts'
import type { StoredMetric } from './metrics.ts'
import { readArrivals, readSessionsUpTo } from './observations.ts'
import type { Scope } from './tables.ts'

/** Narrows an interval by half a percent. */
const MOST_GROWTH = 1.01

/** The findings with the observations that arrived after `arrival`, or `null` if it is time to read them all again. */
export async function advance(
  scope: Scope,
  metric: StoredMetric,
  findings: Findings,
  arrival: number,
): Promise<Findings | null> {
  const { description, weighed, turn } = findings
  const room = Math.floor(MOST_GROWTH * weighed.observations) - description.observations
  const added = await readArrivals(scope, metric.name, { after: arrival, limit: room + 1 })
  const isInOrder = added.every(({ at }) => at >= Date.parse(description.latestAt ?? ''))
  if (added.length > room || !isInOrder) return null

  const definition = definitionOrPlain(metric)
  const sessions = definition.independent ? [] : [...new Set(added.flatMap(({ sessionId }) => sessionId ?? []))]
  const earlier = await readSessionsUpTo(scope, metric.name, sessions, arrival)
  const standing = standingWith(definition, findings.standing, earlier, added)
  if (standing === null || standing.samples > MOST_GROWTH * weighed.samples) return null

  const timeline = timelineOf(metric, added, { from: findings.timeline })
  const change = timeline?.change() ?? null
  if (!isDeepStrictEqual(change && { ...change, earlier: turn?.earlier }, turn)) return null
  return { ...findings, standing, description: describeOn(description, added), timeline: timeline?.state ?? null }
}

/** `earlier` are the observations that the added ones' sessions already had. `null` if the reason would no longer be true. */
function standingWith(
  definition: MetricDefinition,
  standing: Standing,
  earlier: readonly TimedMeasurement[],
  added: readonly TimedMeasurement[],
): Standing | null {
  const [before, after] = [gather(definition, earlier), gather(definition, [...earlier, ...added])]
  if (standing.misfit || after.outOfRange > 0) return null
  const samples = standing.samples + after.samples - before.samples
  const capped = standing.capped + after.capped - before.capped
  if (definition.quantile != null || definition.pooled || standing.estimate === null)
    return { ...standing, samples, capped }

  const { to, from } = scaleOf(definition)
  const was = standing.estimate
  const excessIn = (part: Samples) => part.samples * (to(estimateOf(definition, part) ?? was) - to(was))
  const estimate = from(to(was) + (excessIn(after) - excessIn(before)) / samples)
  const marks = [standing.interval.lower, standing.interval.upper, definition.target]
  const hasCrossed = marks.some((mark) => mark != null && Math.sign(estimate - mark) !== Math.sign(was - mark))
  return hasCrossed ? null : { ...standing, samples, capped, estimate }
}
