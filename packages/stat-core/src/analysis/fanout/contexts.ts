import { Highest } from '../../statistics/highest.ts'
import { getOrAdd, sumOf } from '../../support/collections.ts'
import type { ThreadSummary } from './summary.ts'

/** How large prompts get, at the 95th percentile of requests. */
export interface ContextUse {
  p95Tokens: number | null
  /** Of each request's model window, where that is known. */
  p95Share: number | null
}

const EXTENDED_WINDOW = 1_000_000
const RANK = 0.95

/** The sizes of some threads' prompts. It holds the threads' own lists, which others may hold too. */
export class Contexts {
  readonly #byWindow = new Map<number | null, number[][]>()

  add({ contexts }: ThreadSummary): void {
    for (const [window, sizes] of contexts) getOrAdd(this.#byWindow, window, () => []).push(sizes)
  }

  use(): ContextUse {
    const countOf = (lists: number[][] = []) => sumOf(lists, ({ length }) => length)
    const all = sumOf(this.#byWindow.values(), countOf)
    const [tokens, shares] = [new Highest(all, RANK), new Highest(all - countOf(this.#byWindow.get(null)), RANK)]
    for (const [window, lists] of this.#byWindow) {
      for (const sizes of lists) {
        for (const size of sizes) {
          tokens.add(size)
          // A prompt past the usual window shows that the extended one was in use.
          if (window !== null) shares.add(size / (size > window ? EXTENDED_WINDOW : window))
        }
      }
    }
    return { p95Tokens: tokens.quantile(), p95Share: shares.quantile() }
  }
}
