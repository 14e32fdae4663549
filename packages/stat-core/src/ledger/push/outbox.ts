import type { Expression, Kysely, RawBuilder } from 'kysely'

/** Rows to send, by table. */
export type ParcelRows = Record<string, object[]>

/** What a push may reveal. */
export interface Consent {
  /** Without it, rows hold only counts and labels. */
  details: boolean
  /** The ids of the sessions of other sources than those asked for. Nothing about them is sent. */
  withheldSessions: Expression<string>
}

/** One kind of thing that a push sends, a parcel at a time. A position says how far it has come, and is kept as JSON. */
export interface Outbox<TTables = unknown, TPosition = unknown, TRows extends ParcelRows = ParcelRows> {
  /** What it counts, in the plural, such as `sessions`. */
  name: string
  /** How many of them are new or changed after a position. `undefined` is the start. */
  pending(db: Kysely<TTables>, after: TPosition | undefined, consent: Consent): Promise<number>
  /** The next of them, or `null` if there are none. */
  next(
    db: Kysely<TTables>,
    after: TPosition | undefined,
    consent: Consent,
  ): Promise<{ rows: TRows; count: number; position: TPosition } | null>
  /** Merges a parcel into the team's tables. The same one may come again, also from another machine. */
  deliver(team: TeamWriter, rows: TRows): Promise<void>
}

/** A transaction in the team's database, during which no other machine writes. */
export interface TeamWriter {
  db: Kysely<unknown>
  /** The number of the user's machine. */
  originId: number
  /** With those of the names that its ledger pushed under before. It may revise the rows of all. */
  ownOriginIds: number[]
  /** Inserts any number of rows of one shape. */
  insert(table: string, rows: readonly object[], onConflict?: RawBuilder<unknown>): Promise<void>
}
