// A session is a trace: its prompts, below each the agents that worked on it, and below those their requests.

import { createHash } from 'node:crypto'
import { isRough, makerOf, type RequestShare, sumOf, type TracedRequest, toUsd } from '@interkit/stat-core/internal'

/** `input` leaves out the cache. */
export type Amounts = [input: number, output: number, read: number, written: number, nanodollars: number]

/** Times are milliseconds. Ids follow from the facts, so a collector can recognise a span that came twice. */
export interface Span {
  traceId: string
  id: string
  parentId: string | null
  name: string
  /** Only a request has one. */
  usage?: Amounts | undefined
  /** Whether a fuller account of its session may take its place. */
  isRough?: boolean
  start: number
  end: number
  attributes: Record<string, string | number | boolean | undefined>
}

/** Where the conventions have another name for a maker. */
const PROVIDERS: Record<string, string> = { google: 'gcp.gemini', mistral: 'mistral_ai', xai: 'x_ai' }

export function digestOf(...parts: string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)
}

/** Parents come before their children, and span these requests. */
export function spansOf(requests: readonly TracedRequest[]): Span[] {
  const spans = new Map<string, Span>()
  for (const { shares, project, prompt, agents } of requests) {
    const [{ id, sessionId, source, startedAt, at, modelName, requestedModel }] = shares
    const traceId = digestOf('trace', sessionId) + digestOf(sessionId)
    const maker = makerOf(modelName) ?? source
    const common = {
      'gen_ai.conversation.id': sessionId,
      'interkit.source': source,
      'interkit.project': project?.split(/[\\/]/).findLast(Boolean),
    }
    const operation = (name: string) => ({
      'gen_ai.operation.name': name,
      'gen_ai.provider.name': PROVIDERS[maker] ?? maker,
    })

    let parentId: string | null = null
    function descend(key: string, name: string, start: number, attributes: Span['attributes'] = {}): Span {
      const spanId = digestOf(key)
      const span = spans.get(spanId) ?? {
        ...{ traceId, id: spanId, parentId, name, start, end: at },
        attributes: { ...common, ...attributes },
      }
      spans.set(spanId, Object.assign(span, { start: Math.min(span.start, start), end: Math.max(span.end, at) }))
      parentId = spanId
      return span
    }

    const start = startedAt > 0 ? Math.min(startedAt, at) : at
    const askedAt = Math.min(start, prompt?.at || start)
    descend(`session ${sessionId}`, `session ${source}`, askedAt)
    if (prompt !== null) descend(`prompt ${sessionId} ${prompt.id}`, 'prompt', askedAt)
    for (const { agentId, agent } of agents) {
      const attributes = {
        ...operation('invoke_agent'),
        'gen_ai.agent.name': agent,
        'gen_ai.agent.id': agentId ?? undefined,
      }
      descend(`agent ${parentId} ${agentId}`, `invoke_agent ${agent}`, start, attributes)
    }
    const request = descend(`request ${id}`, `chat ${requestedModel ?? modelName}`, start, {
      ...operation('chat'),
      'gen_ai.agent.name': agents.at(-1)?.agent,
      'gen_ai.request.model': requestedModel ?? modelName,
      'gen_ai.response.model': modelName,
      'interkit.unpriced': shares.some((share) => share.unpricedRequests > 0) || undefined,
      'interkit.incomplete': shares.some((share) => share.incompleteRequests > 0) || undefined,
    })
    Object.assign(request, { usage: amountsOf(shares), isRough: isRough(id) })
  }
  return [...spans.values()]
}

function amountsOf(shares: readonly RequestShare[]): Amounts {
  return [
    sumOf(shares, (share) => share.inputTokens),
    sumOf(shares, (share) => share.outputTokens),
    sumOf(shares, (share) => share.cacheReadTokens),
    sumOf(shares, (share) => share.cacheWrite5mTokens + share.cacheWrite1hTokens),
    Math.round(sumOf(shares, (share) => share.costUsd) * 1e9),
  ]
}

export function attributesOf({ attributes, usage }: Pick<Span, 'attributes' | 'usage'>): Span['attributes'] {
  if (usage === undefined) return attributes
  const [input, output, read, written, cost] = usage
  return {
    ...attributes,
    'gen_ai.usage.input_tokens': input + read + written,
    'gen_ai.usage.output_tokens': output,
    'gen_ai.usage.cache_read.input_tokens': read,
    // The conventions' present name, and the one that most back ends still read.
    'gen_ai.usage.cache_write.input_tokens': written,
    'gen_ai.usage.cache_creation.input_tokens': written,
    'interkit.cost_usd': attributes['interkit.unpriced'] && cost === 0 ? undefined : toUsd(cost),
  }
}
