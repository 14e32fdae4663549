// A span cannot be taken back, but a rough account of a session may later grow, or give way to a fuller one under other
// ids. So what was sent as rough is remembered, and only the difference follows.

import { MINUTE } from '@interkit/stat-core/internal'
import type { SentAsRough } from '../../interkit/deliveries.ts'
import { type Amounts, digestOf, type Span } from './spans.ts'

/** A span that the collector has not had. */
export interface Due {
  span: Span
  /** Whether all its usage was sent under other ids, so that it is only marked. */
  isCovered: boolean
  /** How much of its trace has been sent as rough once it is, if that changes. */
  rough?: SentAsRough
}

const NOTHING: Amounts = [0, 0, 0, 0, 0]
/** Two accounts date a request alike only roughly. */
const SLACK = 5 * MINUTE

const combine = (a: Amounts, b: Amounts, how: (a: number, b: number) => number) =>
  a.map((amount, index) => how(amount, b[index] as number)) as Amounts
const plus = (a: Amounts, b: Amounts) => combine(a, b, (x, y) => x + y)
const beyond = (a: Amounts, b: Amounts) => combine(a, b, (x, y) => Math.max(0, x - y))
const hasTokens = (amounts: Amounts) => amounts.slice(0, -1).some(Boolean)

/** One trace's spans, with every rough one that was sent. */
export function dueAmong(spans: readonly Span[], unsent: ReadonlySet<string>, sent?: SentAsRough): Due[] {
  const sentAsRough = (sent?.amounts ?? NOTHING) as Amounts
  const until = spans.reduce((latest, { isRough, end }) => (isRough ? Math.max(latest, end) : latest), sent?.until ?? 0)
  const standing = spans.filter(({ id, isRough }) => isRough && !unsent.has(id))
  const held = standing.reduce((sum, { usage = NOTHING }) => plus(sum, usage), NOTHING)
  let credit = beyond(sentAsRough, held)
  let rough = sentAsRough

  // What the fuller account never itemises was billed all the same, and must not be set against later work.
  const mayBeCovered = ({ isRough, start }: Span) => isRough || (hasTokens(credit) && start <= until + SLACK)
  const due = spans
    .filter(({ id }) => unsent.has(id))
    .map((span): Due => {
      if (span.usage === undefined || !mayBeCovered(span)) return { span, isCovered: false }
      const usage = beyond(span.usage, credit)
      const covered = beyond(span.usage, usage)
      credit = beyond(credit, covered)
      rough = span.isRough ? plus(rough, usage) : beyond(rough, covered)
      const isCovered = hasTokens(covered) && !usage.some(Boolean)
      return { span: { ...span, usage }, isCovered, rough: { amounts: rough, until } }
    })

  const [growth, last] = [beyond(held, sentAsRough), standing.at(-1)]
  if (last === undefined || !hasTokens(growth)) return due
  const span = { ...last, id: digestOf(last.id, held.join()), start: last.end, usage: growth }
  return [...due, { span, isCovered: false, rough: { amounts: plus(rough, growth), until } }]
}
