import type { LongContextTier } from '@interkit/stat-core'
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

/** From dollars a token to dollars a million. Nothing of Claude's is free, so 0 is taken as not stated. */
const PerTokenSchema = v.pipe(
  v.nullish(v.number(), 0),
  v.transform((usd) => tidy(usd * 1e6)),
  RateSchema,
  v.transform((rate) => rate || undefined),
)
const MultiplierSchema = v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(100)))

/** The clouds' entries hold their own premiums, which the price book adds by itself. */
const FirstPartySchema = v.looseObject({ litellm_provider: v.literal('anthropic') })
const EntrySchema = v.looseObject({
  input_cost_per_token: PerTokenSchema,
  cache_creation_input_token_cost: PerTokenSchema,
  cache_creation_input_token_cost_above_1hr: PerTokenSchema,
  cache_read_input_token_cost: PerTokenSchema,
  output_cost_per_token: PerTokenSchema,
  provider_specific_entry: v.nullish(v.object({ fast: MultiplierSchema, us: MultiplierSchema }), {}),
})

export function readLitellm({ json, modifiedAt }: FeedDocument): FeedEntry[] {
  return Object.entries(parseFeed(v.record(v.string(), v.unknown()), json, "LiteLLM's price list"))
    .filter(([name, entry]) => name !== 'sample_spec' && v.is(FirstPartySchema, entry))
    .map(([name, entry]) => entryOf(name, entry, modifiedAt))
}

function entryOf(name: string, listed: unknown, asOf: string | undefined): FeedEntry {
  const result = v.safeParse(EntrySchema, listed)
  if (!result.success) return malformedEntry(name, result.issues)
  const entry = result.output
  const { input_cost_per_token: input, output_cost_per_token: output, provider_specific_entry: multipliers } = entry
  if (input === undefined || output === undefined) return { name, reason: 'has no price' }
  const longContext = tierOf(entry)
  if (longContext === null) return { name, reason: 'has long-context rates that are not one multiple of its others' }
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
    fastMultiplier: multipliers.fast,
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
