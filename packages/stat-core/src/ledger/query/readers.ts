// Who read the transcripts, and what they could not read.

import type { Kysely } from 'kysely'
import type { ReadingGaps, TeamMachine } from '../../analysis/history.ts'
import { damagedLines, type SkippedLines } from '../../model/skipped.ts'
import { sumOf } from '../../support/collections.ts'
import type { Schema } from '../database/schema.ts'
import type { Unreadable } from '../scan/unreadable.ts'
import type { Snapshot } from './select.ts'

export interface SkippedInFile extends SkippedLines {
  path: string
  /** 1 if the file ends in the middle of a line, as one that is being written does. */
  unfinishedLines: number
}

export async function machinesIn({ db, engine }: Snapshot): Promise<TeamMachine[]> {
  if (engine === 'sqlite') return []
  const origins = await db.selectFrom('origins').selectAll().orderBy('userName').orderBy('machine').execute()
  return origins.map(({ userName, machine, pushedAt, hasDetails, damagedLines, unreadableFiles, estimatedModels }) => ({
    ...{ user: userName, machine, hasDetails, damagedLines, unreadableFiles },
    pushedAt: pushedAt?.toISOString() ?? null,
    estimatedModels: JSON.parse(estimatedModels),
  }))
}

export async function readingGapsIn(snapshot: Snapshot): Promise<ReadingGaps> {
  if (snapshot.engine === 'postgres') {
    const machines = await machinesIn(snapshot)
    return {
      damagedLines: sumOf(machines, (machine) => machine.damagedLines),
      unreadableFiles: sumOf(machines, (machine) => machine.unreadableFiles),
    }
  }
  return {
    damagedLines: sumOf(await skippedByFile(snapshot.db), (file) => damagedLines(file) + file.unfinishedLines),
    unreadableFiles: (await unreadableFiles(snapshot.db)).length,
  }
}

export async function skippedByFile(db: Kysely<Schema>): Promise<SkippedInFile[]> {
  const rows = await db
    .selectFrom('sources')
    .select(['path', 'skipped'])
    .where('skipped', 'is not', null)
    .orderBy('path')
    .execute()
  return rows.map(({ path, skipped }) => ({ path, ...JSON.parse(skipped ?? '{}') }))
}

export async function unreadableFiles(db: Kysely<Schema>): Promise<Unreadable[]> {
  const setting = await db.selectFrom('settings').select('value').where('name', '=', 'unreadable').executeTakeFirst()
  return JSON.parse(setting?.value ?? '[]')
}
