import { InterkitError } from '@interkit/stat-core'
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import { detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { attributesOf, type Span } from './spans.ts'

export interface Collector {
  /** Without a password or a query, which may hold a key. */
  address: string
  send(spans: readonly Span[]): Promise<void>
  close(): Promise<void>
}

const EXPORTERS = new Map([
  ['http/protobuf', ProtobufExporter],
  ['http/json', JsonExporter],
])
const SPAN_KINDS = { internal: 0, client: 2 }
const SAMPLED = 1

/** OpenTelemetry's exporter reads its variables from the process, so this does too. */
export function openCollector(configured = 'http://localhost:4318'): Collector {
  const variable = (name: string) => process.env[`OTEL_EXPORTER_OTLP_${name}`]?.trim() || undefined
  const protocol = variable('TRACES_PROTOCOL') ?? variable('PROTOCOL') ?? 'http/protobuf'
  const Exporter = EXPORTERS.get(protocol.toLowerCase())
  if (Exporter === undefined) {
    throw new InterkitError(
      'INVALID_CONFIG',
      `Spans cannot be sent by "${protocol}". Set OTEL_EXPORTER_OTLP_TRACES_PROTOCOL to http/protobuf or http/json, and OTEL_EXPORTER_OTLP_TRACES_ENDPOINT to the collector's HTTP address, usually on port 4318.`,
    )
  }
  const url = variable('TRACES_ENDPOINT') ?? `${(variable('ENDPOINT') ?? configured).replace(/\/$/, '')}/v1/traces`
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new InterkitError(
      'INVALID_CONFIG',
      "The collector's address is not a URL. Set OTEL_EXPORTER_OTLP_ENDPOINT to one such as http://localhost:4318.",
    )
  }
  const { origin, pathname } = new URL(url)
  const address = origin + pathname
  const exporter = new Exporter({ url })
  const resource = resourceFromAttributes({ 'service.name': 'interkit' }).merge(
    detectResources({ detectors: [envDetector] }),
  )

  const finished = ({ traceId, id, parentId, name, usage, start, end, attributes }: Span) => ({
    name,
    kind: usage ? SPAN_KINDS.client : SPAN_KINDS.internal,
    spanContext: () => ({ traceId, spanId: id, traceFlags: SAMPLED }),
    parentSpanContext: parentId === null ? undefined : { traceId, spanId: parentId, traceFlags: SAMPLED },
    ...{ startTime: hrTime(start), endTime: hrTime(end), duration: hrTime(end - start), ended: true },
    attributes: Object.fromEntries(
      Object.entries(attributesOf({ attributes, usage })).filter(([, value]) => value !== undefined),
    ),
    ...{ resource, instrumentationScope: { name: 'interkit' }, status: { code: 0 }, links: [], events: [] },
    ...{ droppedAttributesCount: 0, droppedEventsCount: 0, droppedLinksCount: 0 },
  })

  return {
    address,
    send: (spans) =>
      new Promise((resolve, reject) =>
        exporter.export(spans.map(finished), ({ code, error }) =>
          code === 0 ? resolve() : reject(refusal(address, error)),
        ),
      ),
    close: () => exporter.shutdown(),
  }
}

function hrTime(milliseconds: number): [seconds: number, nanoseconds: number] {
  return [Math.floor(milliseconds / 1000), (milliseconds % 1000) * 1e6]
}

function refusal(address: string, cause: (Error & { code?: unknown }) | undefined): InterkitError {
  const isStatus = typeof cause?.code === 'number'
  const why = isStatus ? `HTTP ${cause.code}` : (cause?.code ?? cause?.message)
  return new InterkitError(
    isStatus ? 'APP_REFUSED' : 'APP_UNREACHABLE',
    `The collector at ${address} did not take the spans (${why}). Check it, and OTEL_EXPORTER_OTLP_${isStatus ? 'HEADERS' : 'ENDPOINT'}. The next export goes on from here.`,
    { cause },
  )
}
