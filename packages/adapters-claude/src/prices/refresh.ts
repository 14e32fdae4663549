import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { InterkitError } from '@interkit/stat-core'
import { checkOptions } from '@interkit/stat-core/internal'
import * as v from 'valibot'
import { type Environment, locate, type Place } from '../host/locations.ts'
import { withLock } from '../host/lock.ts'
import { optional, optionalBoolean, optionalText } from '../host/options.ts'
import { readRefreshedPrices, writeRefreshedPrices } from '../host/refreshed-prices.ts'
import { readDocument } from './document.ts'
import type { FeedEntry } from './feed.ts'
import { askInterrankServer, INTERRANK_URL, readInterrankSnapshot } from './interrank.ts'
import { LITELLM_URL, readLitellm } from './litellm.ts'
import { planRefresh, type RefreshFindings } from './plan.ts'

/** All makers together have some hundreds. */
const MAX_ENTRIES = 3000
const MAX_TIMEOUT_MS = 60 * 60 * 1000

/** Which feed to read, and from where. */
export interface RefreshOptions {
  feed: 'litellm' | 'interrank'
  /** A file or an HTTP address, gzipped or not. By default, the feed's public address. */
  from?: string
  /** The interrank plugin's folder, to ask its MCP server in place of reading a snapshot. */
  mcp?: string
  /** For reading the whole feed. By default, 30 seconds. */
  timeoutMs?: number
  /** Stores nothing. */
  dryRun?: boolean
  /** Where `INTERKIT_HOME` and interrank's `AGMODB_SNAPSHOT_PATH` and `_URL` are looked up. By default, `process.env`. */
  env?: Environment
}

/** What a refresh found. */
export interface PriceRefresh extends RefreshFindings {
  feed: RefreshOptions['feed']
  /** When the changes take effect. */
  refreshedAt: string
  dryRun: boolean
}

const IN_TIME = 'must be above 0 and at most an hour'
const OptionsSchema = v.object({
  feed: v.picklist(['litellm', 'interrank']),
  from: optionalText,
  mcp: optionalText,
  timeoutMs: optional(v.pipe(v.number(), v.gtValue(0, IN_TIME), v.maxValue(MAX_TIMEOUT_MS, IN_TIME))),
  dryRun: optionalBoolean,
})

export async function refreshPrices(options: RefreshOptions, place: Place): Promise<PriceRefresh> {
  const { feed, dryRun = false, ...source } = checkOptions(OptionsSchema, options)
  const entries = await readFeed({ feed, ...source }, place)
  if (entries.length > MAX_ENTRIES) {
    throw new InterkitError(
      'BAD_REPLY',
      `The feed has over ${MAX_ENTRIES} entries for makers' own models, the limit. Check where it is read from.`,
    )
  }
  if (entries.every((entry) => 'reason' in entry)) {
    throw new InterkitError(
      'BAD_REPLY',
      `This has no valid price in the form of ${feed}. Check the feed's name and where it is read from.`,
    )
  }

  const locations = locate(place.env)
  function plan() {
    const stored = readRefreshedPrices(locations)
    const refreshedAt = new Date().toISOString()
    const { findings, prices } = planRefresh(entries, stored, { source: feed, from: refreshedAt })
    return { prices, hasNews: !isDeepStrictEqual(prices, stored), result: { feed, refreshedAt, dryRun, ...findings } }
  }

  const preview = plan()
  if (dryRun || !preview.hasNews) return preview.result
  return withLock(join(locations.home, 'prices.lock'), () => {
    // Another refresh may have stored its prices since the preview.
    const { prices, result } = plan()
    writeRefreshedPrices(locations, prices)
    return result
  })
}

async function readFeed({ feed, from, mcp, timeoutMs = 30_000 }: RefreshOptions, place: Place): Promise<FeedEntry[]> {
  const signal = AbortSignal.timeout(Math.ceil(timeoutMs))
  if (mcp !== undefined) {
    if (feed === 'interrank' && from === undefined) return askInterrankServer(mcp, place, signal)
    throw new InterkitError(
      'INVALID_INPUT',
      'Only interrank has an MCP server, and it takes the place of the "from" option. Give the "mcp" option alone, with the feed interrank.',
    )
  }
  if (feed === 'litellm') return readLitellm(await readDocument(from ?? LITELLM_URL, place, signal))
  const snapshot = from ?? (place.env.AGMODB_SNAPSHOT_PATH || place.env.AGMODB_SNAPSHOT_URL || INTERRANK_URL)
  return readInterrankSnapshot((await readDocument(snapshot, place, signal)).json)
}
