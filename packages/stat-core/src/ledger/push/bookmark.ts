// How far this ledger has been sent is kept here, so that a copy or a backup of it knows its own place. The server
// keeps a receipt for each parcel, so that one which was restored or emptied is noticed and filled again.

import { randomUUID } from 'node:crypto'
import type { Kysely } from 'kysely'
import { ORIGINAL_SOURCE } from '../../model/source-names.ts'
import type { Connection } from '../database/driver.ts'
import type { TeamSchema } from '../team/schema.ts'
import type { Sender } from './origins.ts'

export interface Bookmark extends Sender {
  teamId: string
  /** Of the last parcel. */
  receiptId: string | null
  /** By outbox. */
  positions: Record<string, unknown>
}

export function readBookmark(connection: Connection, teamId: string): Bookmark | null {
  const text = connection.prepare('select bookmark from pushes where team_id = ?').pluck().get(teamId)
  return text === undefined ? null : { sources: [ORIGINAL_SOURCE], ...JSON.parse(text as string) }
}

export function saveBookmark(connection: Connection, bookmark: Bookmark): void {
  connection
    .prepare('replace into pushes (team_id, bookmark) values (?, ?)')
    .run(bookmark.teamId, JSON.stringify(bookmark))
}

export function firstBookmark(teamId: string, sender: Sender): Bookmark {
  return { ...sender, teamId, receiptId: null, positions: {} }
}

/** Whether the server still has the last parcel, and so all before it. */
export async function isHonoured(db: Kysely<TeamSchema>, { receiptId }: Bookmark): Promise<boolean> {
  if (receiptId === null) return true
  return (await db.selectFrom('receipts').select('id').where('id', '=', receiptId).executeTakeFirst()) !== undefined
}

export async function signReceipt(db: Kysely<TeamSchema>): Promise<string> {
  const id = randomUUID()
  await db.insertInto('receipts').values({ id }).execute()
  return id
}
