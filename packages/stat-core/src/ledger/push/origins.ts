// Who sends: the names that a ledger pushes under, and the team's rows for them.

import { hostname, userInfo } from 'node:os'
import { type Selectable, sql } from 'kysely'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import { InterkitError } from '../../support/error.ts'
import type { OriginRow } from '../database/schema.ts'
import { isAnyOf } from '../team/rows.ts'
import type { TeamWriter } from './outbox.ts'
import type { Db } from './stored.ts'

interface Names {
  user: string
  machine: string
}

export interface Sender extends Names {
  /** Rows that went under these keep them, and are still this ledger's to revise. */
  formerNames: Names[]
  details: boolean
  sources: string[]
}

/** Names hold from one push to the next, as a laptop's own changes with the network. Details and sources are asked for each time. */
export function senderOf(given: { [TKey in keyof Sender]?: Sender[TKey] | null }, last: Sender | null): Sender {
  const user = given.user ?? last?.user ?? accountName()
  const machine = given.machine ?? last?.machine ?? hostname()
  const used = last === null ? [] : [...last.formerNames, { user: last.user, machine: last.machine }]
  const formerNames = used.filter((names) => names.user !== user || names.machine !== machine)
  return { user, machine, formerNames, details: given.details ?? false, sources: given.sources ?? [ORIGINAL_SOURCE] }
}

function accountName(): string {
  try {
    return userInfo().username
  } catch (cause) {
    throw new InterkitError('INVALID_INPUT', 'This account has no name. Give one with the "user" option.', { cause })
  }
}

/** The team's numbers for a sender. A new name gets one. */
export async function originsOf(db: Db, sender: Sender): Promise<Pick<TeamWriter, 'originId' | 'ownOriginIds'>> {
  const find = ({ user, machine }: Names) =>
    db.selectFrom('origins').select('id').where('userName', '=', user).where('machine', '=', machine).executeTakeFirst()
  const { id } =
    (await find(sender)) ??
    (await db
      .insertInto('origins')
      .values({ userName: sender.user, machine: sender.machine })
      .returning('id')
      .executeTakeFirstOrThrow())
  const former = await Promise.all(sender.formerNames.map(find))
  return { originId: id, ownOriginIds: [id, ...former.flatMap((origin) => origin?.id ?? [])] }
}

/** Marks a push as finished. The ledger's gaps count once, under its present names. */
export async function finishPush(
  db: Db,
  sender: Sender,
  gaps: Pick<Selectable<OriginRow>, 'damagedLines' | 'unreadableFiles' | 'estimatedModels'>,
): Promise<Pick<TeamWriter, 'ownOriginIds'>> {
  const { originId, ownOriginIds } = await originsOf(db, sender)
  await db
    .updateTable('origins')
    .set({
      damagedLines: 0,
      unreadableFiles: 0,
      estimatedModels: '[]',
      hasDetails: sender.details,
      pushedAt: sql`coalesce(pushed_at, now())`,
    })
    .where(isAnyOf('id', ownOriginIds))
    .execute()
  await db
    .updateTable('origins')
    .set({ ...gaps, pushedAt: new Date() })
    .where('id', '=', originId)
    .execute()
  return { ownOriginIds }
}
