import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { InterkitError, makerOf } from '@interkit/stat-core'
import * as v from 'valibot'
import { type Place, pathFrom } from '../host/locations.ts'
import { type FeedEntry, malformedEntry, parseFeed, RateSchema, tidy } from './feed.ts'
import { withMcpServer } from './mcp.ts'

export const INTERRANK_URL = 'https://agmodb.com/api/v1/snapshot'

const PROVIDER = 'anthropic'
const PRICE_KEYS = ['inputPricePerM', 'outputPricePerM']
/** The most that `list_models` returns. */
const MAX_LISTED = 200

const TimeSchema = v.pipe(
  v.string(),
  v.transform((text) => new Date(text)),
  v.date(),
  v.transform((date) => date.toISOString()),
)
const ListedSchema = v.looseObject({ slug: v.string(), providerSlug: v.nullish(v.string()) })
const SnapshotSchema = v.object({
  meta: v.object({ version: v.picklist([2, 3]), generatedAt: TimeSchema }),
  models: v.array(ListedSchema),
})
const ListSchema = v.object({ total: v.pipe(v.number(), v.maxValue(MAX_LISTED)), items: v.array(ListedSchema) })
const InfoSchema = v.object({ meta: v.object({ generatedAt: TimeSchema }) })
const ModelSchema = v.object({
  metricValues: v.object({ inputPricePerM: v.nullish(RateSchema, 0), outputPricePerM: v.nullish(RateSchema, 0) }),
  predictedMetricKeys: v.nullish(v.array(v.string()), []),
  syncedAt: v.nullish(TimeSchema),
})

export function readInterrankSnapshot(document: unknown): FeedEntry[] {
  const { meta, models } = parseFeed(SnapshotSchema, document, 'an interrank snapshot of version 2 or 3')
  return models
    .filter((model) => isAnthropics(model) || (makerOf(model.slug) ?? 'anthropic') !== 'anthropic')
    .map((model) => entryOf(model, meta.generatedAt))
}

/**
 * Asks model by model, because `cost_leaderboard` rounds its prices and leaves models out. And for Anthropic's only,
 * because `list_models` cannot list everything.
 */
export async function askInterrankServer(
  pluginFolder: string,
  place: Place,
  signal: AbortSignal,
): Promise<FeedEntry[]> {
  const script = resolve(pathFrom(place, pluginFolder), 'scripts', 'launch-interrank.sh')
  if (!existsSync(script)) {
    throw new InterkitError('NOT_FOUND', `There is no ${script}. Name the folder of the interrank plugin.`)
  }
  return withMcpServer(script, place, signal, async (call) => {
    const list = await call('list_models', { provider: PROVIDER, metricKey: 'inputPricePerM', limit: MAX_LISTED })
    const entries: FeedEntry[] = []
    for (const { slug } of parseFeed(ListSchema, list, "interrank's list of models").items.filter(isAnthropics)) {
      entries.push(entryOf(parseFeed(ListedSchema, await call('get_model', { slug }), 'a model of interrank')))
    }
    if (entries.every((entry) => 'reason' in entry || entry.asOf !== undefined)) return entries
    // The models of a version 2 snapshot have no dates of their own.
    const { meta } = parseFeed(InfoSchema, await call('snapshot_info', {}), "interrank's account of its snapshot")
    return entries.map((entry) => ('reason' in entry ? entry : { ...entry, asOf: entry.asOf ?? meta.generatedAt }))
  })
}

function isAnthropics({ providerSlug }: v.InferOutput<typeof ListedSchema>): boolean {
  return providerSlug === PROVIDER
}

function entryOf(model: { slug: string }, generatedAt?: string): FeedEntry {
  const name = model.slug
  const result = v.safeParse(ModelSchema, model)
  if (!result.success) return malformedEntry(name, result.issues)
  const { metricValues, predictedMetricKeys, syncedAt } = result.output
  const { inputPricePerM: input, outputPricePerM: output } = metricValues
  // interrank writes 0 for what it does not know.
  if (input === 0 || output === 0) return { name, reason: 'has no price' }
  if (PRICE_KEYS.some((key) => predictedMetricKeys.includes(key))) return { name, reason: 'has only a predicted price' }
  return { name, asOf: syncedAt ?? generatedAt, rates: { input: tidy(input), output: tidy(output) } }
}
