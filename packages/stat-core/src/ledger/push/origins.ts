import { type Kysely, type Selectable, sql } from 'kysely'
import type { OriginRow } from '../database/schema.ts'
import { isAnyOf } from '../team/rows.ts'
import type { TeamSchema } from '../team/schema.ts'
import type { Names, Sender } from './bookmark.ts'
import type { TeamWriter } from './outbox.ts'

type Db = Kysely<TeamSchema>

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
): Promise<void> {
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
}
