import type { MetricDefinition } from '../definition/definition.ts'
import type { ObservationEntry } from '../record/observation.ts'
import { DEFINITIONS, OBSERVATIONS } from '../record/topics.ts'

const SPAN_MS = 29 * 24 * 60 * 60 * 1000
const RATE = { min: 0, max: 1, plugin: 'demo' }

/** Takes a draw from 0 to 1, and whether the month's second half has begun. */
type ValueOf = (draw: number, isLate: boolean) => number

const METRICS: [definition: MetricDefinition, count: number, valueOf: ValueOf][] = [
  [
    { name: 'fix_pass_rate', feature: 'review', direction: 'higher', target: 0.8, ...RATE },
    180,
    (draw) => Number(draw < 0.93),
  ],
  [
    { name: 'false_alarm_rate', feature: 'review', direction: 'lower', target: 0.1, ...RATE },
    90,
    (draw) => Number(draw < 0.06),
  ],
  [
    { name: 'note_recall_rate', feature: 'memory', direction: 'higher', target: 0.9, ...RATE },
    240,
    (draw, isLate) => Number(draw < (isLate ? 0.85 : 0.4)),
  ],
  [
    {
      name: 'lookup_ms',
      feature: 'memory',
      plugin: 'demo',
      direction: 'lower',
      unit: 'ms',
      target: 400,
      quantile: 0.9,
    },
    200,
    (draw) => Math.round(40 - 70 * Math.log1p(-draw)),
  ],
  [
    { name: 'notes_kept', feature: 'memory', plugin: 'demo', direction: 'higher', unit: 'count', target: 2, min: 0 },
    6,
    (draw) => Math.floor(draw * 6),
  ],
]

export function demoJournal(now: number): Record<string, unknown[]> {
  const observations = METRICS.flatMap(([{ name }, count, valueAt]) =>
    Array.from({ length: count }, (_, index): ObservationEntry => {
      const isLate = index >= count / 2
      return {
        id: `demo-${index}`,
        metric: name,
        // Multiples of the golden ratio spread evenly, and are the same on every machine.
        value: valueAt(((index + 1) * 0.6180339887) % 1, isLate),
        at: Math.round(now - SPAN_MS * (1 - (index + 1) / count)),
        sessionId: null,
        beadId: null,
        context: JSON.stringify({ version: isLate ? '1.1' : '1.0', task: `task-${index % 12}` }),
      }
    }),
  )
  return {
    [DEFINITIONS]: METRICS.map(([definition]) => ({ at: now - SPAN_MS, definition })),
    [OBSERVATIONS]: observations,
  }
}
