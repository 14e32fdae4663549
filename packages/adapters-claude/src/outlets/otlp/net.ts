// A span cannot be taken back, but a rough account of a session may later grow, or give way to a fuller one under other
// ids. So what was sent as rough is remembered, and only the difference follows.

import { type Amounts, digestOf, type Span } from './spans.ts'

/** A span that the collector has not had. */
export interface Due {
  span: Span
  /** Whether all its usage was sent under other ids, so that it is only marked. */
  isCovered: boolean
  /** How much of its trace has been sent as rough once it is, if that changes. */
  rough?: Amounts
}

const NOTHING: Amounts = [0, 0, 0, 0, 0]

const combine = (a: Amounts, b: Amounts, how: (a: number, b: number) => number) =>
  a.map((amount, index) => how(amount, b[index] as number)) as Amounts
const plus = (a: Amounts, b: Amounts) => combine(a, b, (x, y) => x + y)
const beyond = (a: Amounts, b: Amounts) => combine(a, b, (x, y) => Math.max(0, x - y))
const hasTokens = (amounts: Amounts) => amounts.slice(0, -1).some(Boolean)

/** One trace's spans, with every rough one that was sent. `isWhole` says that none of its requests is held back. */
export function dueAmong(
  spans: readonly Span[],
  unsent: ReadonlySet<string>,
  { sentAsRough = NOTHING, isWhole }: { sentAsRough: Amounts | undefined; isWhole: boolean },
): Due[] {
  const standing = spans.filter(({ id, isRough }) => isRough && !unsent.has(id))
  const held = standing.reduce((sum, { usage = NOTHING }) => plus(sum, usage), NOTHING)
  let credit = beyond(sentAsRough, held)
  let rough = sentAsRough

  const due = spans
    .filter(({ id }) => unsent.has(id))
    .map((span): Due => {
      if (span.usage === undefined || !(span.isRough || hasTokens(credit))) return { span, isCovered: false }
      const usage = beyond(span.usage, credit)
      const covered = beyond(span.usage, usage)
      credit = beyond(credit, covered)
      rough = span.isRough ? plus(rough, usage) : beyond(rough, covered)
      return { span: { ...span, usage }, isCovered: hasTokens(covered) && !usage.some(Boolean), rough }
    })

  // What the fuller account does not itemise was billed all the same, and must not be set against later work.
  const closing = due.findLast((one) => one.rough !== undefined)
  if (isWhole && closing !== undefined) closing.rough = rough = beyond(rough, credit)

  const [growth, last] = [beyond(held, sentAsRough), standing.at(-1)]
  if (last === undefined || !hasTokens(growth)) return due
  const span = { ...last, id: digestOf(last.id, held.join()), start: last.end, usage: growth }
  return [...due, { span, isCovered: false, rough: plus(rough, growth) }]
}
