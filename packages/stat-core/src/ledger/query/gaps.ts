import { damagedLines, type SkippedLines } from '../../model/skipped.ts'
import type { Measures } from '../../pricing/usage.ts'
import { sumOf } from '../../support/collections.ts'
import type { Unreadable } from '../scan/unreadable.ts'
import { queryMachines } from './machines.ts'
import { misdatedIn } from './period.ts'
import { estimatedModelsIn, type PriceGaps, unpricedModelsIn } from './price-gaps.ts'
import type { Scope } from './scope.ts'
import { type UnattributedTotals, unattributedIn } from './select.ts'

/** What a report's totals leave out, beside the unpriced and incomplete requests that they count themselves. */
export interface Gaps extends UnattributedTotals, PriceGaps {
  /** Lines that could not be read, in all the transcripts that still exist. They have no date to filter by. */
  damagedLines: number
  /** Files and folders that the last sync could not read at all. */
  unreadableFiles: number
  /** Outside the window only because they have no time, or one in the future. */
  misdatedRequests: number
}

export interface SkippedInFile extends SkippedLines {
  path: string
  /** 1 if the file ends in the middle of a line, as one that is being written does. */
  unfinishedLines: number
}

export async function gapsIn(scope: Scope, totals: Measures): Promise<Gaps> {
  return {
    ...(await unattributedIn(scope)),
    unpricedModels: totals.unpricedRequests === 0 ? [] : await unpricedModelsIn(scope),
    estimatedModels: await estimatedModelsIn(scope),
    ...(await readingGapsIn(scope)),
    misdatedRequests: await misdatedIn(scope),
  }
}

export async function readingGapsIn(scope: Scope): Promise<Pick<Gaps, 'damagedLines' | 'unreadableFiles'>> {
  if (scope.engine === 'postgres') {
    const machines = await queryMachines(scope)
    return {
      damagedLines: sumOf(machines, (machine) => machine.damagedLines),
      unreadableFiles: sumOf(machines, (machine) => machine.unreadableFiles),
    }
  }
  return {
    damagedLines: sumOf(await skippedByFile(scope.db), (file) => damagedLines(file) + file.unfinishedLines),
    unreadableFiles: (await unreadableFiles(scope.db)).length,
  }
}

export async function skippedByFile(db: Scope['db']): Promise<SkippedInFile[]> {
  const rows = await db
    .selectFrom('sources')
    .select(['path', 'skipped'])
    .where('skipped', 'is not', null)
    .orderBy('path')
    .execute()
  return rows.map(({ path, skipped }) => ({ path, ...JSON.parse(skipped ?? '{}') }))
}

export async function unreadableFiles(db: Scope['db']): Promise<Unreadable[]> {
  const setting = await db.selectFrom('settings').select('value').where('name', '=', 'unreadable').executeTakeFirst()
  return JSON.parse(setting?.value ?? '[]')
}
