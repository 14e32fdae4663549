import { type UnloggedGaps, withUnloggedRouting } from '../analysis/gaps.ts'
import { reconcile } from '../analysis/reconcile/reconcile.ts'
import { MAIN } from '../model/facts.ts'
import type { SkippedLines } from '../model/skipped.ts'
import type { TranscriptFile } from '../model/source.ts'
import { toUsd } from '../pricing/money.ts'
import { createPriceBook, type PriceBook } from '../pricing/price-book.ts'
import { sumMeasures, toUsage, type Usage } from '../pricing/usage.ts'
import { sourceNamed } from '../sources/index.ts'
import { compareText, groupBy, sumOf } from '../support/collections.ts'
import { isoOrNull } from '../time/timestamps.ts'
import { type FilesRead, readFiles } from './read-files.ts'
import { runRowsOf } from './rows.ts'

/** One API request, however many lines and files repeat it. */
export interface CountedRequest {
  /** The message id, where there is one. */
  key: string
  /** ISO 8601, or `null` if the file has no timestamps. */
  at: string | null
  sessionId: string
  /** `null` on the main thread. */
  agentId: string | null
  /** The subagent's type, or `main`. */
  agent: string
  model: string
  /** With whatever other models were billed on top, such as an advisor. */
  usage: Usage
}

/** What some transcripts add up to, with each request counted once. */
export interface TranscriptCount extends UnloggedGaps {
  /** Oldest first. */
  requests: CountedRequest[]
  totals: Usage
  /** Known to the client's own totals and itemised nowhere. Not part of `totals`. */
  unattributedUsd: number
  /** If no file is a transcript, all their lines count as `broken`. */
  skipped: SkippedLines
  /** The paths of the files that are no transcript. */
  ignoredFiles: string[]
}

/**
 * Counts and prices transcripts, and the output of headless runs, that are already in memory. A file is recognised by
 * its content. Pass all the files at once: a request that several of them repeat counts once.
 *
 * @example
 * const { totals } = countTranscripts([{ path, text: await readFile(path, 'utf8') }])
 */
export function countTranscripts(
  files: Iterable<TranscriptFile>,
  book: PriceBook = createPriceBook(),
): TranscriptCount {
  return countFacts(readFiles(files), book)
}

export function countFacts(facts: FilesRead, book: PriceBook): TranscriptCount {
  const runs = runRowsOf(facts, book)
  const parts = runs.flatMap((run) => run.parts)
  const requests = runs
    .flatMap((run) =>
      [...groupBy(run.parts, ({ request }) => request)].map(([request, own]) => ({ run, request, own })),
    )
    .sort((a, b) => a.request.at - b.request.at || compareText(a.request.key, b.request.key))
    .map(
      ({ run, request, own }): CountedRequest => ({
        key: request.key,
        at: isoOrNull(request.at),
        sessionId: run.sessionId,
        agentId: run.agentId === MAIN ? null : run.agentId,
        agent: run.agent,
        model: book.modelId(request.charges[0].model),
        usage: toUsage(sumMeasures(own)),
      }),
    )

  return {
    requests,
    totals: toUsage(sumMeasures(parts)),
    unattributedUsd: toUsd(sumOf(reconcile(facts.clientTotals, parts, book), ({ cost }) => cost ?? 0)),
    unloggedRequests: sumOf(facts.omissions, (omission) => omission.requests),
    unloggedRouting: withUnloggedRouting(
      runs.map(({ source }) => source),
      (name) => sourceNamed(name).vocabulary,
    ),
    skipped: facts.skipped,
    ignoredFiles: facts.ignoredFiles,
  }
}
