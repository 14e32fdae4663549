import { type LongContextTier, type Maker, makerOf } from '@interkit/stat-core'
import * as v from 'valibot'
import type { FeedDocument } from './document.ts'
import { type FeedEntry, malformedEntry, parseFeed, RateSchema, tidy } from './feed.ts'

export const LITELLM_URL = 'https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json'

const PROMPT_FIELDS = [
  'input_cost_per_token',
  'cache_creation_input_token_cost',
  'cache_creation_input_token_cost_above_1hr',
  'cache_read_input_token_cost',
] as const

/** From dollars a token to dollars a million. The list has 0 for some prices that it does not know. */
const PerTokenSchema = v.pipe(
  v.nullish(v.number(), 0),
  v.transform((usd) => tidy(usd * 1e6)),
  RateSchema,
  v.transform((rate) => rate || undefined),
)
const MultiplierSchema = v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(100)))

/** The makers' own APIs. Clouds and gateways have premiums and discounts of their own. */
const OWN_APIS = new Map<string, Maker>([
  ['anthropic', 'anthropic'],
  ['openai', 'openai'],
  ['gemini', 'google'],
  ['cohere_chat', 'cohere'],
  ['dashscope', 'alibaba'],
  ['deepseek', 'deepseek'],
  ['meta', 'meta'],
  ['minimax', 'minimax'],
  ['mistral', 'mistral'],
  ['moonshot', 'moonshot'],
  ['xai', 'xai'],
  ['xiaomi_mimo', 'xiaomi'],
  ['zai', 'zai'],
])

const OfTextSchema = v.looseObject({
  litellm_provider: v.string(),
  mode: v.optional(v.picklist(['chat', 'responses'])),
  // Sound is billed at rates of its own, which a count of tokens does not tell apart.
  output_cost_per_audio_token: v.optional(v.never()),
})
const EntrySchema = v.looseObject({
  input_cost_per_token: PerTokenSchema,
  cache_creation_input_token_cost: PerTokenSchema,
  cache_creation_input_token_cost_above_1hr: PerTokenSchema,
  cache_read_input_token_cost: PerTokenSchema,
  output_cost_per_token: PerTokenSchema,
  input_cost_per_token_priority: PerTokenSchema,
  output_cost_per_token_priority: PerTokenSchema,
  provider_specific_entry: v.nullish(v.object({ fast: MultiplierSchema, us: MultiplierSchema }), {}),
})

export function readLitellm({ json, modifiedAt }: FeedDocument): FeedEntry[] {
  return Object.entries(parseFeed(v.record(v.string(), v.unknown()), json, "LiteLLM's price list"))
    .filter(([name, entry]) => name !== 'sample_spec' && isMakersOwn(name, entry))
    .map(([name, entry]) => entryOf(name, entry, modifiedAt))
}

function isMakersOwn(name: string, entry: unknown): boolean {
  if (!v.is(OfTextSchema, entry)) return false
  const maker = OWN_APIS.get(entry.litellm_provider)
  return maker === 'anthropic' || maker === makerOf(name)
}

function entryOf(name: string, listed: unknown, asOf: string | undefined): FeedEntry {
  const result = v.safeParse(EntrySchema, listed)
  if (!result.success) return malformedEntry(name, result.issues)
  const entry = result.output
  const { input_cost_per_token: input, output_cost_per_token: output, provider_specific_entry: multipliers } = entry
  if (input === undefined || output === undefined) return { name, reason: 'has no price' }
  const longContext = tierOf(entry)
  if (longContext === null) return { name, reason: 'has long-context rates that are not one multiple of its others' }
  const priority = tidy((entry.input_cost_per_token_priority ?? 0) / input)
  const isOneMultiple = priority === tidy((entry.output_cost_per_token_priority ?? 0) / output)
  return {
    name,
    asOf,
    rates: {
      input,
      cacheWrite5m: entry.cache_creation_input_token_cost,
      cacheWrite1h: entry.cache_creation_input_token_cost_above_1hr,
      cacheRead: entry.cache_read_input_token_cost,
      output,
    },
    longContext,
    fastMultiplier: multipliers.fast ?? (isOneMultiple && v.is(MultiplierSchema, priority) ? priority : undefined),
    usResidencyMultiplier: multipliers.us,
  }
}

/** `undefined` if there is none, and `null` if one tier cannot express it. */
function tierOf(entry: v.InferOutput<typeof EntrySchema>): LongContextTier | undefined | null {
  const [thousands, another] = new Set(
    Object.keys(entry).flatMap((key) => /_above_([1-9]\d{0,4})k_tokens$/.exec(key)?.[1] ?? []),
  )
  if (thousands === undefined) return undefined
  const multiplierOf = (field: (typeof PROMPT_FIELDS)[number] | 'output_cost_per_token') => {
    const [rate, raised] = [entry[field], entry[`${field}_above_${thousands}k_tokens`]]
    return rate === undefined || typeof raised !== 'number' ? undefined : tidy((raised * 1e6) / rate)
  }
  const [promptMultiplier = 0, ...others] = new Set(PROMPT_FIELDS.flatMap((field) => multiplierOf(field) ?? []))
  const outputMultiplier = multiplierOf('output_cost_per_token') ?? 0
  const isOneTier =
    another === undefined &&
    others.length === 0 &&
    [promptMultiplier, outputMultiplier].every((times) => v.is(MultiplierSchema, times))
  return isOneTier ? { overTokens: Number(thousands) * 1000, promptMultiplier, outputMultiplier } : null
}
