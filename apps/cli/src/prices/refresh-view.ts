import type { PriceChange, PriceRefresh } from '@interkit/adapters-claude/interverse'
import { count } from '../print/format.ts'
import { plain } from '../print/safe-text.ts'
import { caution } from '../print/style.ts'
import { paragraph, shorten, wrap } from '../print/text.ts'
import { ratesTable } from './list-view.ts'

const LONGEST_NAME = 80

export function refreshView(refresh: PriceRefresh, overridden: readonly string[], width: number): string[] {
  const { feed, dryRun, changes, unchanged, conflicts, skipped } = refresh
  const list = (title: string, items: string[]) =>
    items.length === 0 ? [] : ['', caution(title), ...items.flatMap((item) => wrap(`• ${plain(item)}`, width, 2))]
  const summary = [
    `${feed}: ${count(changes.length, 'price')} ${dryRun ? 'would change' : 'changed'}, ${unchanged.length} confirmed.`,
    dryRun && 'Nothing was stored.',
    changes.some(({ before }) => before !== null) && 'A changed price holds from now on.',
    changes.some(({ before }) => before === null) && "A new model's price also covers its earlier requests.",
  ]
  return [
    ...paragraph(summary.filter(Boolean).join(' '), width),
    ...(changes.length === 0 ? [] : ['', ...ratesTable(changes.flatMap(labelledSides), width)]),
    ...list('Your config.json still comes first for', [...overridden]),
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
