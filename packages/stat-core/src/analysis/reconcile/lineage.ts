import { type ClientTotalFact, clientTotalTokens } from '../../model/facts.ts'
import { promptTokens } from '../../model/tokens.ts'
import { compareText, getOrAdd, groupBy } from '../../support/collections.ts'

export function sessionLink(sessionId: string): string {
  return `session ${sessionId}`
}

/**
 * Totals that share a link belong to one lineage. A start time alone is no link,
 * since unrelated sessions can start in the same millisecond.
 */
export function linksOf(state: ClientTotalFact): string[] {
  return [
    ...[state.sessionId, ...state.ancestors].map(sessionLink),
    ...state.anchors.map((anchor) => `${state.startTime} ${anchor}`),
  ]
}

/** Splits totals into lineages: a session with all its forks. Each is in order, smallest total first. */
export function lineagesOf(states: readonly ClientTotalFact[]): ClientTotalFact[][] {
  return linkedGroups(states, linksOf).map((lineage) => lineage.sort(compareTotals))
}

/** Groups the items that share a link, directly or through others. */
export function linkedGroups<TItem>(items: readonly TItem[], linksOfItem: (item: TItem) => string[]): TItem[][] {
  const byLink = new Map<string, TItem[]>()
  for (const item of items) for (const link of linksOfItem(item)) getOrAdd(byLink, link, () => []).push(item)

  const firstOf = new Map<TItem, TItem>()
  for (const first of items) {
    const pending = [first]
    for (let item = pending.pop(); item !== undefined; item = pending.pop()) {
      if (firstOf.has(item)) continue
      firstOf.set(item, first)
      for (const link of linksOfItem(item)) {
        for (const relative of byLink.get(link) ?? []) pending.push(relative)
        byLink.delete(link)
      }
    }
  }
  return [...groupBy(items, (item) => firstOf.get(item)).values()]
}

/** The total that a fork started from, given the first one that it wrote itself. */
export function inheritedTotal(first: ClientTotalFact, lineage: readonly ClientTotalFact[]): ClientTotalFact | null {
  const candidates = lineage
    .slice(0, lineage.indexOf(first))
    .filter((other) => other.startTime === first.startTime && isWithin(other, first) && !areSiblings(other, first))
  // A parent that made no reply left no line to be named on.
  const named = preferring(
    candidates,
    (other) => first.ancestors.includes(other.sessionId) || other.ownWorkFrom === null,
  )
  return preferring(named, (other) => other.at <= (first.ownWorkFrom ?? first.at)).at(-1) ?? null
}

function compareTotals(a: ClientTotalFact, b: ClientTotalFact): number {
  return (
    clientTotalTokens(a) - clientTotalTokens(b) ||
    a.ancestors.length - b.ancestors.length ||
    a.durationMs - b.durationMs ||
    compareText(a.sessionId, b.sessionId) ||
    a.startTime - b.startTime
  )
}

function isWithin(earlier: ClientTotalFact, later: ClientTotalFact): boolean {
  const totals = new Map(later.models)
  return earlier.models.every(([model, before]) => {
    const after = totals.get(model)
    return (
      after !== undefined && before.outputTokens <= after.outputTokens && promptTokens(before) <= promptTokens(after)
    )
  })
}

function areSiblings(a: ClientTotalFact, b: ClientTotalFact): boolean {
  return a.ownWorkFrom !== null && a.ancestors.length > 0 && a.ancestors.at(-1) === b.ancestors.at(-1)
}

function preferring<T>(items: T[], isPreferred: (item: T) => boolean): T[] {
  return items.some(isPreferred) ? items.filter(isPreferred) : items
}
