import { readSettings } from '@interkit/adapters-claude'
import { InterkitError, PRICES_AS_OF, WEB_SEARCH_USD } from '@interkit/stat-core'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { pricesView } from './list-view.ts'

export async function prices({ json, model }: JsonFlag & { model?: string }): Promise<void> {
  const { config, locations } = await readSettings()
  const models = model === undefined ? config.prices.models : config.prices.search(model)
  if (models.length === 0) {
    throw new InterkitError(
      'INVALID_INPUT',
      `No price is known for "${model}". Try \`interkit prices refresh\`, or add one under "prices" in ${locations.config}.`,
    )
  }
  printResult({ asOf: PRICES_AS_OF, webSearchUsd: WEB_SEARCH_USD, models }, () => pricesView(models), { json })
}
