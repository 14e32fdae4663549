// What the real SDKs return is taken with no cast.

import type { SDKMessage, SDKResultMessage } from '@anthropic-ai/claude-agent-sdk'
import type Anthropic from '@anthropic-ai/sdk'
import type { GenerateContentResponse } from '@google/genai'
import { createPriceBook, type PricedUsage, priceUsage } from '@interkit/stat-core'
import { type RecordResult, recordUsage } from '@interkit/stat-core/journal'
import { openLedger } from '@interkit/stat-core/ledger'
import { otherMakers } from '@interkit/stat-core/other-makers'
import { type GenerateObjectResult, generateText, streamText } from 'ai'
import type OpenAI from 'openai'
import { expectTypeOf } from 'vitest'

declare const reply:
  | Anthropic.Message
  | Anthropic.Beta.BetaMessage
  | Anthropic.RawMessageStreamEvent[]
  | OpenAI.Responses.Response
  | OpenAI.Responses.ResponseCompletedEvent
  | OpenAI.Responses.ResponseStreamEvent[]
  | OpenAI.ChatCompletion
  | OpenAI.ChatCompletionChunk
  | OpenAI.ChatCompletionChunk[]
  | GenerateContentResponse
  | GenerateContentResponse[]
  | SDKResultMessage
  | SDKMessage[]
  | GenerateObjectResult<unknown>
declare const customer: string | undefined

expectTypeOf(priceUsage(reply, { at: new Date() })).toEqualTypeOf<PricedUsage>()
expectTypeOf(priceUsage(reply).costUsd).toEqualTypeOf<number | null>()
expectTypeOf(recordUsage(reply, { tags: { customer, seats: 3 } })).toEqualTypeOf<RecordResult>()

const request = { model: 'anthropic/claude-opus-5', prompt: 'Hello' }
expectTypeOf(priceUsage(await generateText(request))).toEqualTypeOf<PricedUsage>()
const stream = streamText({ ...request, onFinish: (event) => void recordUsage(event) })
expectTypeOf(priceUsage(stream)).toEqualTypeOf<Promise<PricedUsage>>()
recordUsage(await stream.steps)
// @ts-expect-error Recording is synchronous, and this has not ended.
recordUsage(stream)

declare const anthropic: Anthropic
const message = anthropic.messages.create({ model: 'claude-opus-5', max_tokens: 1, messages: [] })
// @ts-expect-error It has to be awaited.
void priceUsage(message)
// @ts-expect-error Usage alone names no model.
void priceUsage((await message).usage)
// @ts-expect-error Tags are flat.
recordUsage(reply, { tags: { customer: { id: 1 } } })

const ledger = await openLedger({ database: 'ledger.db' })
await ledger.usage({ by: ['tag:customer', 'model'], tags: { plan: 'pro' } })
// @ts-expect-error A tag's name has `tag:` before it.
await ledger.usage({ by: 'customer' })

void priceUsage(reply, { prices: createPriceBook({ tables: [otherMakers] }) })
