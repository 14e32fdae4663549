import type { PushOptions, PushProgress, PushResult } from '@interkit/stat-core/ledger'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { integer } from '../print/format.ts'
import { plain, safeJson } from '../print/safe-text.ts'
import { type Column, table } from '../print/table.ts'
import { bold, showProgress, terminalWidth, warn } from '../print/terminal.ts'
import { paragraph } from '../print/text.ts'
import { leftOutNotice } from '../wording/report.ts'

const inWords = (name: string) => name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)

const COLUMNS: Column<[string, number]>[] = [
  { title: 'Table', cell: ([name]) => inWords(name), isText: true },
  { title: 'Rows', cell: ([, rows]) => integer(rows) },
]

export function push(url: string | undefined, { json, ...options }: JsonFlag & PushOptions): Promise<void> {
  return withSyncedInterkit({ stores: !options.dryRun }, async (interkit) => {
    const progress = showProgress()
    const onProgress = ({ name, done, total }: PushProgress) =>
      progress.update(`${options.dryRun ? 'Reading' : 'Pushing'} ${name}: ${integer(done)} of ${integer(total)}`)
    const result = await interkit.push({ ...options, url, onProgress }).finally(progress.clear)
    printResult(result, pushView, { json })
    if (result.sourcesLeftOut.length > 0) warn(leftOutNotice(result.sourcesLeftOut, 'push'))
  })
}

function pushView({ address, user, machine, details, dryRun, sent, samples = {} }: PushResult): string[] {
  const width = terminalWidth()
  const where = plain(`${address === null ? '' : ` to ${address}`}, as ${user} on ${machine}`)
  if (Object.keys(sent).length === 0) return paragraph(`Nothing new to push${where}.`, width)
  const what = details
    ? 'Descriptions, file paths, error phrases and observation context go too.'
    : 'Only counts and labels go: no descriptions, file paths, error phrases or observation context.'
  return [
    ...paragraph(`${dryRun ? 'Would push' : 'Pushed'}${where}. ${what}`, width),
    '',
    ...table(COLUMNS, Object.entries(sent), { width }),
    ...Object.entries(samples).flatMap(([name, row]) => ['', bold(`One of the ${inWords(name)}`), safeJson(row)]),
  ]
}
