import { type Itemised, reconcile } from '../analysis/reconcile/reconcile.ts'
import { type Facts, MAIN, type RequestFact, runKey, UNDATED, UNKNOWN_AGENT_TYPE } from '../model/facts.ts'
import type { SkippedLines } from '../model/skipped.ts'
import type { TranscriptFile } from '../model/source.ts'
import { toUsd } from '../pricing/money.ts'
import { createPriceBook, type PriceBook } from '../pricing/price-book.ts'
import { type Measures, measuresOf, priceRequest, sumMeasures, toUsage, type Usage } from '../pricing/usage.ts'
import { compareText, sumOf } from '../support/collections.ts'
import { readFiles } from './read-files.ts'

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
export interface TranscriptCount {
  /** Oldest first. */
  requests: CountedRequest[]
  totals: Usage
  /** Known to the client's own totals and itemised nowhere. Not part of `totals`. */
  unattributedUsd: number
  skipped: SkippedLines
}

/**
 * Counts and prices transcripts that are already in memory. Pass all the files at once:
 * a request that several of them repeat counts once.
 *
 * @example
 * const { totals } = countTranscripts([{ path, text: await readFile(path, 'utf8') }])
 */
export function countTranscripts(
  files: Iterable<TranscriptFile>,
  book: PriceBook = createPriceBook(),
): TranscriptCount {
  const facts = readFiles(files)
  const agentTypes = agentTypesOf(facts)
  const itemised: (Itemised & Measures)[] = []

  const requests = facts.requests
    .sort((a, b) => a.at - b.at || compareText(a.key, b.key))
    .map((request): CountedRequest => {
      const { sessionId, agentId } = request.owner
      const parts = itemise(request, book)
      itemised.push(...parts)
      return {
        key: request.key,
        at: request.at === UNDATED ? null : new Date(request.at).toISOString(),
        sessionId,
        agentId: agentId === MAIN ? null : agentId,
        agent: agentId === MAIN ? 'main' : (agentTypes.get(runKey(request.owner)) ?? UNKNOWN_AGENT_TYPE),
        model: book.modelId(request.charges[0].model),
        usage: toUsage(sumMeasures(parts)),
      }
    })

  return {
    requests,
    totals: toUsage(sumMeasures(itemised)),
    unattributedUsd: toUsd(sumOf(reconcile(facts.clientTotals, itemised, book), ({ cost }) => cost ?? 0)),
    skipped: facts.skipped,
  }
}

function itemise(request: RequestFact, book: PriceBook): (Itemised & Measures)[] {
  return priceRequest(request, book).map((priced, part) => ({
    sessionId: request.owner.sessionId,
    model: priced.modelId,
    firstAt: request.startedAt,
    lastAt: request.at,
    requestedModel: part === 0 ? request.requestedModel : null,
    ...measuresOf(priced, part, request.complete),
  }))
}

function agentTypesOf({ runs, toolCalls }: Facts): Map<string, string | null> {
  const dispatched = new Map(toolCalls.map(({ id, use }) => [id, use?.agentType]))
  return new Map(
    runs.map((run) => [runKey(run), run.metaType ?? dispatched.get(run.dispatchId ?? '') ?? run.hintedType]),
  )
}
