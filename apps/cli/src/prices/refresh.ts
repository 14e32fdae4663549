import { openInterkit } from '@interkit/adapters-claude'
import type { PriceChange, PriceRefresh, RefreshOptions } from '@interkit/adapters-claude/interverse'
import { InterkitError, makerOf } from '@interkit/stat-core'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { count } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { caution, terminalWidth } from '../print/terminal.ts'
import { paragraph, shorten, wrap } from '../print/text.ts'
import { countsByMaker, HOW_TO_SEE, ratesTable } from './list.ts'

const LONGEST_NAME = 80
const MOST_LISTED = 20

interface Flags extends JsonFlag, Pick<RefreshOptions, 'from' | 'mcp' | 'dryRun'> {
  timeout?: number
  model?: string
  maker?: string
}

export async function refresh(
  feed: RefreshOptions['feed'],
  { json, model, maker, timeout, ...source }: Flags,
): Promise<void> {
  if ((model ?? maker) !== undefined) {
    throw new InterkitError('INVALID_INPUT', `A refresh covers every model. Leave out --${model ? 'model' : 'maker'}.`)
  }
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.refreshPrices({ feed, ...source, timeoutMs: timeout && Math.ceil(timeout * 1000) })
  printResult(result, refreshView, { json })
}

function refreshView(refresh: PriceRefresh & { overridden: string[] }): string[] {
  const width = terminalWidth()
  const { feed, dryRun, changes, unchanged, conflicts, skipped, overridden } = refresh
  const list = (title: string, items: string[]) =>
    items.length === 0
      ? []
      : [
          ...['', caution(title)],
          ...items.slice(0, MOST_LISTED).flatMap((item) => wrap(`• ${plain(item)}`, width, 2)),
          ...(items.length > MOST_LISTED ? [`${items.length - MOST_LISTED} more, which --json lists`] : []),
        ]
  // A first refresh can bring hundreds of other makers' models.
  const others = changes.filter(({ model, before }) => before === null && makerOf(model) !== 'anthropic')
  const named = others.length > MOST_LISTED ? others : []
  const tabled = changes.filter((change) => !named.includes(change))
  const summary = [
    `${feed}: ${count(changes.length, 'price')} ${dryRun ? 'would change' : 'changed'}, ${unchanged.length} confirmed.`,
    dryRun && 'Nothing was stored.',
    changes.some(({ before }) => before !== null) && 'A changed price holds from now on.',
    changes.some(({ before }) => before === null) && "A new model's price also covers its earlier requests.",
  ]
  return [
    ...paragraph(summary.filter(Boolean).join(' '), width),
    ...(tabled.length === 0 ? [] : ['', ...ratesTable(tabled.flatMap(labelledSides), width)]),
    ...(named.length === 0
      ? []
      : ['', ...paragraph(`New models: ${countsByMaker(named.map(({ model }) => model))}. ${HOW_TO_SEE}`, width)]),
    ...list('Your config.json still comes first for', overridden),
    ...list(
      'Conflicts, not taken',
      conflicts.map(({ model, reason }) => `${model}: ${reason}`),
    ),
    ...list(
      'Skipped',
      skipped.map(({ name, reason }) => `${shorten(name, LONGEST_NAME)} ${reason}.`),
    ),
  ]
}

function labelledSides({ model, before, after }: PriceChange) {
  if (before === null) return [{ ...after, label: `${model} (new)` }]
  return [
    { ...after, label: model },
    { ...before, label: '  before' },
  ]
}
