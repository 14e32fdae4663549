// `prices.json` is the only record of what held when. Hooks read it too, so it is checked by hand, without valibot.

import { join } from 'node:path'
import { InterkitError, type RefreshedPrice } from '@interkit/stat-core'
import { readTextFileIfAny } from '@interkit/stat-core/internal/files'
import { objectOf, parseJson } from './json.ts'
import type { Locations } from './locations.ts'
import { writeState, writing } from './state-files.ts'

const FORMAT = 1
/** Under what `readTextFileIfAny` accepts, so that a file that was written can be read. */
const MAX_BYTES = 1_000_000

export function readRefreshedPrices(locations: Locations): RefreshedPrice[] {
  const path = pricesFile(locations)
  const text = readTextFileIfAny(path, 'INVALID_CONFIG')
  if (text === null) return []
  const { format, prices } = objectOf(parseJson(text))
  if (format === FORMAT && Array.isArray(prices) && prices.every(isPrice)) return prices
  const problem =
    typeof format === 'number' && format > FORMAT
      ? 'was written by a newer interkit. Update interkit.'
      : 'is damaged. Restore a backup, or move it aside to go back to the built-in prices.'
  throw new InterkitError('INVALID_CONFIG', `${path} ${problem}`)
}

export function writeRefreshedPrices(locations: Locations, prices: readonly RefreshedPrice[]): void {
  const [path, file] = [pricesFile(locations), { format: FORMAT, prices }]
  if (JSON.stringify(file).length > MAX_BYTES) {
    throw new InterkitError(
      'NOT_WRITABLE',
      `${path} would grow past 1 MB, the limit. Check the feed with the "dryRun" option.`,
    )
  }
  writing(path, () => writeState(path, file, { flush: true }))
}

export function pricesFile({ home }: Locations): string {
  return join(home, 'prices.json')
}

function isPrice(price: Partial<RefreshedPrice> | null): price is RefreshedPrice {
  const {
    model,
    source,
    from,
    asOf,
    rates,
    longContext: tier,
    fastMultiplier = 1,
    usResidencyMultiplier = 1,
  } = price ?? {}
  const amounts = [rates?.input, rates?.output, ...Object.values(rates ?? {}), fastMultiplier, usResidencyMultiplier]
  if (tier) amounts.push(tier.overTokens, tier.promptMultiplier, tier.outputMultiplier)
  return (
    [model, source].every((name) => typeof name === 'string') &&
    [from, asOf].every((time) => typeof time === 'string' && !Number.isNaN(Date.parse(time))) &&
    amounts.every((amount) => typeof amount === 'number' && amount > 0 && Number.isFinite(amount))
  )
}
