import * as v from 'valibot'
import { type ProjectNames, projectNamesSchema } from '../analysis/projects/names.ts'
import { withProjects } from '../analysis/projects/with-projects.ts'
import { type Reports, reportsOn } from '../analysis/queries.ts'
import type { TranscriptFile } from '../model/source.ts'
import { createPriceBook, type PriceBook } from '../pricing/price-book.ts'
import { checkOptions } from '../support/options.ts'
import { historyInMemory } from './history.ts'
import { readFiles } from './read-files.ts'

/** How transcripts in memory are priced and dated. */
export interface AnalyzeOptions {
  /** By default, the built-in prices. */
  prices?: PriceBook
  /** Names and joins projects, as in `{ shop: ['/code/shop', '/old/shop-*'] }`. */
  projects?: ProjectNames
  /** For queries that name none. By default, the machine's. */
  timezone?: string
  /** The clock, in milliseconds, for `7d` and the open block. */
  now?: () => number
}

/**
 * A ledger's reports on transcripts that are already in memory. It does no I/O, so it runs in a browser too.
 * Pass all the files at once: a request that several of them repeat counts once.
 *
 * @example
 * const analysis = analyzeTranscripts([{ path, text: await readFile(path, 'utf8') }])
 * const { rows } = await analysis.usage({ by: 'model' })
 * const { findings } = await analysis.waste()
 */
export function analyzeTranscripts(files: Iterable<TranscriptFile>, options: AnalyzeOptions = {}): Reports {
  const prices = v.optional(v.object({ price: v.function() }, 'must be what createPriceBook returns'))
  checkOptions(
    v.object({
      prices,
      projects: projectNamesSchema(),
      timezone: v.optional(v.string()),
      now: v.optional(v.function()),
    }),
    options,
  )
  const { prices: book = createPriceBook(), timezone, now = Date.now } = options
  const history = withProjects(historyInMemory(readFiles(files), book), options.projects)
  return reportsOn((run) => run({ history, book, timezone, now: now() }))
}
