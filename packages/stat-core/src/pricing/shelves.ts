// The models that are not Anthropic's: a shelf for each maker, filled when one of its models is first asked for.

import { getOrAdd } from '../support/collections.ts'
import { MAKERS, type Maker, makerOf } from './makers.ts'
import { withoutWindowSuffix } from './model-name.ts'
import type { ListedModel } from './models.ts'
import { type RefreshedPrice, withRefresh } from './refreshed.ts'
import { modelsIn, type PriceTable } from './table.ts'

/** Endings that name a release of a model, and no other model. They are taken off in turn, until a name is known. */
const RELEASE_ENDINGS = [
  /-(?:20\d\d-\d\d-\d\d|20\d{6})$/,
  /(?<=^gemini-.*)-(?:00\d|customtools)$/,
  /(?<=^gemini-.*-preview)-\d\d-(?:\d\d|20\d\d)$/,
  /(?<=^gemini-.*)-preview$/,
]

export interface Shelves {
  find(spelling: string): ListedModel | null
  all(): ListedModel[]
}

export function isShelved(spelling: string): boolean {
  return (makerOf(spelling) ?? 'anthropic') !== 'anthropic'
}

/** `refreshed` is in time order. */
export function createShelves(tables: readonly PriceTable[], refreshed: readonly RefreshedPrice[]): Shelves {
  const shelves = new Map<Maker, Map<string, ListedModel>>()
  const shelfOf = (maker: Maker) =>
    getOrAdd(shelves, maker, () => {
      const builtIn = tables.flatMap((table) => modelsIn(table, maker))
      const shelf = new Map<string, ListedModel>(
        builtIn.map((model) => [keyOf(model.id), { ...model, source: 'built-in' }]),
      )
      for (const price of refreshed.filter(({ model }) => makerOf(model) === maker)) {
        const key = keyOf(bareName(price.model))
        shelf.set(key, withRefresh(shelf.get(key) ?? null, price, []))
      }
      return shelf
    })

  return {
    find(spelling) {
      const maker = makerOf(spelling)
      if (maker === null) return null
      const shelf = shelfOf(maker)
      const name = RELEASE_ENDINGS.reduce(
        (name, ending) => (shelf.has(keyOf(name)) ? name : name.replace(ending, '')),
        bareName(spelling),
      )
      return shelf.get(keyOf(name)) ?? null
    },
    all: () => MAKERS.flatMap((maker) => [...shelfOf(maker).values()]),
  }
}

/** Without a gateway's prefix. */
function bareName(spelling: string): string {
  return withoutWindowSuffix(spelling.slice(spelling.lastIndexOf('/') + 1)).toLowerCase()
}

/** Some write `gpt-5.5` as `gpt-5-5`. */
function keyOf(name: string): string {
  return name.replaceAll('.', '-')
}
