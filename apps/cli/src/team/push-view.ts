import type { PushResult } from '@interkit/stat-core/ledger'
import { integer } from '../print/format.ts'
import { plain, safeJson } from '../print/safe-text.ts'
import { bold } from '../print/style.ts'
import { type Column, table } from '../print/table.ts'
import { paragraph } from '../print/text.ts'

const inWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

const COLUMNS: Column<[string, number]>[] = [
  { title: 'Table', cell: ([name]) => inWords(name), isText: true },
  { title: 'Rows', cell: ([, rows]) => integer(rows) },
]

export function pushView(
  { address, user, machine, details, dryRun, sent, samples = {} }: PushResult,
  width: number,
): string[] {
  const where = plain(`${address === null ? '' : ` to ${address}`}, as ${user} on ${machine}`)
  if (Object.keys(sent).length === 0) return paragraph(`Nothing new to push${where}.`, width)
  const what = details
    ? 'Descriptions, file paths, error text and observation context go too.'
    : 'Only counts and labels go: no descriptions, file paths, error text or observation context.'
  return [
    ...paragraph(`${dryRun ? 'Would push' : 'Pushed'}${where}. ${what}`, width),
    '',
    ...table(COLUMNS, Object.entries(sent), { width }),
    ...Object.entries(samples).flatMap(([name, row]) => ['', bold(`One of the ${inWords(name)}`), safeJson(row)]),
  ]
}
