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
  const byLink = new Map<string, ClientTotalFact[]>()
  for (const state of states) for (const link of linksOf(state)) getOrAdd(byLink, link, () => []).push(state)

  const lineageOf = new Map<ClientTotalFact, ClientTotalFact>()
  for (const first of states) {
    const pending = [first]
    for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
      if (lineageOf.has(state)) continue
      lineageOf.set(state, first)
      for (const link of linksOf(state)) {
        for (const relative of byLink.get(link) ?? []) pending.push(relative)
        byLink.delete(link)
      }
    }
  }
  return [...groupBy(states, (state) => lineageOf.get(state)).values()].map((lineage) => lineage.sort(compareTotals))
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
