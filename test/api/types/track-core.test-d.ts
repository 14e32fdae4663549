import { defineMetrics, judge, type RecordResult, recordObservation } from '@interkit/track-core'
import { readMetricsFile, type TrackQueries } from '@interkit/track-core/store'
import { expectTypeOf } from 'vitest'

const result = recordObservation({ metric: 'pass_rate', value: 1, sessionId: null, context: { variant: 'b' } })
expectTypeOf(result).toExtend<RecordResult>()
if (!result.ok) expectTypeOf(result.reason).toEqualTypeOf<'invalid' | 'not-writable'>()
// @ts-expect-error Only a failure has a message.
result.message
// @ts-expect-error A value is a number.
recordObservation({ metric: 'pass_rate', value: true })

const metrics = defineMetrics([
  { name: 'pass_rate', direction: 'higher', target: 0.9 },
  { name: 'latency', direction: 'lower' },
])
expectTypeOf(metrics.record).parameter(0).toHaveProperty('metric').toEqualTypeOf<'pass_rate' | 'latency'>()
// @ts-expect-error A definition says which way is better.
defineMetrics([{ name: 'latency' }])

const verdict = judge({ name: 'latency', direction: 'lower' }, [{ value: 1 }])
expectTypeOf(verdict.status).toEqualTypeOf<'green' | 'yellow' | 'red' | 'insufficient' | 'untargeted'>()
expectTypeOf(verdict.estimate).toEqualTypeOf<number | null>()

declare const track: TrackQueries
await track.define(await readMetricsFile('metrics.yaml'))
expectTypeOf((await track.status({ feature: 'F1', since: '7d' })).passed).toBeBoolean()
expectTypeOf((await track.compare('latency', { at: new Date() })).base.estimate).toEqualTypeOf<number | null>()
// @ts-expect-error A comparison needs its options.
await track.compare('latency')
// @ts-expect-error What is produced has an id, by which it is replaced.
await track.produce({ definitions: [], ids: [], observations: [{ metric: 'latency', value: 1 }] })
