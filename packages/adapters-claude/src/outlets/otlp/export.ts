import { join } from 'node:path'
import { InterkitError } from '@interkit/stat-core'
import {
  checkOptions,
  createCalendar,
  groupBy,
  MINUTE,
  resolveEdge,
  type TracedRequest,
} from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { logHookFailure } from '../../host/failures.ts'
import { withLock } from '../../host/lock.ts'
import { optional, optionalBoolean } from '../../host/options.ts'
import type { Deliveries } from '../../interkit/deliveries.ts'
import type { OpenedInterkit } from '../../interkit/interkit.ts'
import { type Collector, openCollector } from './collector.ts'
import { dueAmong } from './net.ts'
import { digestOf, spansOf } from './spans.ts'

/** What to export. */
export interface OtlpOptions {
  /** Leaves out earlier requests, in later exports to this collector too. By default, the first sends all history. */
  since?: string | Date
  /** Counts, and sends nothing. */
  dryRun?: boolean
  /** For a job that nobody watches: a failure is also kept for `status`. */
  unattended?: boolean
  onProgress?: (sent: OtlpExport) => void
}

/** What one export sent. */
export interface OtlpExport {
  endpoint: string
  dryRun: boolean
  requests: number
  /** With those of their sessions, prompts and agents. */
  spans: number
  /** Requests that may still be streaming. A later export sends them. */
  waiting: number
}

const SPANS_AT_ONCE = 512
const STREAMING_MS = 5 * MINUTE

const OptionsSchema = v.object({
  since: optional(v.union([v.string(), v.date()])),
  dryRun: optionalBoolean,
  unattended: optionalBoolean,
  onProgress: optional(v.function()),
})

/**
 * Sends a span for each stored request that the collector has not had, as `OTEL_EXPORTER_OTLP_*` direct. It needs
 * `@opentelemetry/resources` and the two OTLP trace exporters for HTTP. Safe to repeat.
 *
 * @example
 * await interkit.ledger.sync()
 * const { requests } = await exportOtlp(interkit, { since: '30d' })
 */
export async function exportOtlp(interkit: OpenedInterkit, options: OtlpOptions = {}): Promise<OtlpExport> {
  const { unattended } = checkOptions(OptionsSchema, options)
  const { ledger, locations, config, source } = interkit
  try {
    if (source !== 'machine')
      throw new InterkitError('INVALID_INPUT', "Only this machine's own ledger can be exported.")
    if (ledger.readOnly !== null) throw new InterkitError('NOT_WRITABLE', ledger.readOnly.message)
    const collector = openCollector(config.otlp?.endpoint)
    return await withLock(join(locations.home, 'export.lock'), () => deliver(interkit, collector, options)).finally(
      collector.close,
    )
  } catch (cause) {
    if (unattended) logHookFailure(locations, 'Export', cause)
    throw cause
  }
}

async function deliver(
  { ledger, config }: OpenedInterkit,
  collector: Collector,
  options: OtlpOptions,
): Promise<OtlpExport> {
  const { dryRun = false, onProgress } = options
  const { deliveries } = ledger.modules as { deliveries: Deliveries }
  const destination = digestOf(collector.address).slice(0, 8)
  const now = Date.now()
  const known = (await deliveries.bookmark(destination)) ?? { revision: 0, since: 0 }
  const since = options.since ? resolveEdge('since', options.since, createCalendar(config.timezone), now) : known.since
  const start = { revision: since < known.since ? 0 : known.revision, since }
  if (!dryRun) await deliveries.setBookmark(destination, start)

  const sent = { endpoint: collector.address, dryRun, requests: 0, spans: 0, waiting: 0 }
  const mayGrow = ({ shares: [{ at, incompleteRequests }] }: TracedRequest) =>
    incompleteRequests > 0 && Math.abs(now - at) < STREAMING_MS
  const { revision, batches } = await ledger.traces(start.revision)
  for (const batch of batches) {
    const all = await batch()
    const isWanted = ({ shares: [{ at }] }: TracedRequest) => at >= Math.max(1, since)
    sent.waiting += all.filter((request) => isWanted(request) && mayGrow(request)).length
    const spans = spansOf(all.filter((request) => isWanted(request) && !mayGrow(request)))
    const earlier = spansOf(all.filter((request) => !isWanted(request))).filter(({ isRough }) => isRough)
    const unsent = await deliveries.unsent(
      destination,
      [...earlier, ...spans].map(({ id }) => id),
    )
    const byTrace = groupBy([...earlier.filter(({ id }) => !unsent.has(id)), ...spans], ({ traceId }) => traceId)
    const sentAsRough = await deliveries.rough(destination, [...byTrace.keys()])
    const due = [...byTrace].flatMap(([traceId, own]) => dueAmong(own, unsent, sentAsRough.get(traceId)))
    for (let index = 0; index < due.length; index += SPANS_AT_ONCE) {
      const marked = due.slice(index, index + SPANS_AT_ONCE)
      const some = marked.flatMap(({ span, isCovered }) => (isCovered ? [] : span))
      if (!dryRun) {
        if (some.length > 0) await collector.send(some)
        await deliveries.markSent(
          destination,
          marked.map(({ span }) => span.id),
          new Map(marked.flatMap(({ span, rough }) => (rough ? [[span.traceId, rough]] : []))),
        )
      }
      sent.spans += some.length
      sent.requests += some.filter(({ usage }) => usage).length
      onProgress?.({ ...sent })
    }
  }
  if (!dryRun && sent.waiting === 0) await deliveries.setBookmark(destination, { revision, since })
  return sent
}
