// How far this ledger has been sent is kept here, so that a copy or a backup of it knows its own place. The server
// keeps a count of parcels under a receipt, so that one which was restored or emptied is noticed and filled again.

import { randomUUID } from 'node:crypto'
import type { Kysely } from 'kysely'
import type { Connection } from '../database/driver.ts'
import type { TeamSchema } from '../team/schema.ts'

export interface Sender {
  user: string
  machine: string
  details: boolean
}

export interface Bookmark extends Sender {
  teamId: string
  receiptId: string
  parcels: number
  /** By outbox. */
  positions: Record<string, unknown>
}

export function readBookmark(connection: Connection, teamId: string): Bookmark | null {
  const text = connection.prepare('select bookmark from pushes where team_id = ?').pluck().get(teamId)
  return text === undefined ? null : JSON.parse(text as string)
}

export function saveBookmark(connection: Connection, bookmark: Bookmark): void {
  connection
    .prepare('replace into pushes (team_id, bookmark) values (?, ?)')
    .run(bookmark.teamId, JSON.stringify(bookmark))
}

export function firstBookmark(teamId: string, sender: Sender): Bookmark {
  return { ...sender, teamId, receiptId: randomUUID(), parcels: 0, positions: {} }
}

/** Whether the server still has every parcel that the bookmark counts. */
export async function isHonoured(db: Kysely<TeamSchema>, { receiptId, parcels }: Bookmark): Promise<boolean> {
  const receipt = await db.selectFrom('receipts').select('parcels').where('id', '=', receiptId).executeTakeFirst()
  return (receipt?.parcels ?? 0) >= parcels
}

/** Counts one more parcel, and says how many there are now. */
export async function signReceipt(db: Kysely<TeamSchema>, { receiptId }: Bookmark): Promise<number> {
  const { parcels } = await db
    .insertInto('receipts')
    .values({ id: receiptId, parcels: 1 })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ parcels: eb('receipts.parcels', '+', 1) })))
    .returning('parcels')
    .executeTakeFirstOrThrow()
  return parcels
}
