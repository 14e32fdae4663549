import { MAIN } from '../../model/facts.ts'
import { totalCost } from '../../pricing/money.ts'
import type { Share } from '../rows/shares.ts'
import type { ImportedRun, ImportedUsage, InterstatScope } from '../tables.ts'

/** Prices imported runs as of their own dates, and keeps what the scope's window and bead take in. */
export function sharesOfImported(runs: readonly ImportedRun[], { book, from, bead }: InterstatScope): Share[] {
  return runs
    .filter((run) => bead === null || run.bead === bead)
    .flatMap((run) =>
      (JSON.parse(run.usage ?? '[]') as ImportedUsage[])
        .filter(({ at }) => from === null || at >= from)
        .map(({ model, at, ...tokens }): Share => {
          const cost = book.priceAtStandardRates(model, { ...tokens, webSearches: 0 }, at)
          return {
            ...tokens,
            run: `imported/${run.sessionId}/${run.key}`,
            sessionId: run.sessionId,
            isMain: run.agentId === MAIN,
            agent: run.agent,
            model: book.modelId(model),
            bead: run.bead,
            phase: run.phase,
            // interstat kept only a run's end.
            startedAt: run.at,
            endedAt: run.at,
            cost: cost === null ? 0 : totalCost(cost),
            isPriced: cost !== null,
            incompleteRequests: 0,
            isImported: true,
          }
        }),
    )
}
