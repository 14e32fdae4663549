import type { Kysely } from 'kysely'
import * as v from 'valibot'
import { estimatedModelsIn } from '../../analysis/gaps.ts'
import { EVERYTHING } from '../../analysis/history.ts'
import type { RunQuery } from '../../analysis/queries.ts'
import { namesSchema, resolveScope } from '../../analysis/scope.ts'
import { ORIGINAL_SOURCE, type SourceChoice } from '../../model/source-names.ts'
import { InterkitError } from '../../support/error.ts'
import { checkOptions } from '../../support/options.ts'
import type { Connection } from '../database/driver.ts'
import type { ModuleStorage } from '../modules/module.ts'
import type { LedgerContext } from '../query/history.ts'
import { inBatches } from '../query/session-list.ts'
import { type Team, teamAt } from '../team/connect.ts'
import { CORE, migrateTeam, outdatedIn } from '../team/formats.ts'
import { insertRows, makeStorable } from '../team/rows.ts'
import { storeSummaries, unsummarised } from '../team/summaries.ts'
import { type Bookmark, firstBookmark, isHonoured, readBookmark, saveBookmark, signReceipt } from './bookmark.ts'
import { finishPush, originsOf, senderOf } from './origins.ts'
import type { Consent, Outbox, ParcelRows } from './outbox.ts'
import { sessionsOutbox } from './sessions-outbox.ts'

/** Where a push goes, under whose name, and how much it reveals. */
export interface PushOptions {
  /** The team's database, as `postgres://…`. A dry run without one covers all history. */
  url?: string
  /** By default the name of the last push to this team, else the account's. */
  user?: string
  /** By default the name of the last push to this team, else the host's. */
  machine?: string
  /** Also sends descriptions, file paths, error phrases and observation context. */
  details?: boolean
  /** Whose sessions to send. By default, Claude Code's alone. */
  source?: SourceChoice
  /** Only says what would be sent. */
  dryRun?: boolean
  onProgress?: (progress: PushProgress) => void
}

/** How many `sessions`, or a module's things, have been sent. */
export interface PushProgress {
  name: string
  done: number
  total: number
}

/** What a push sent, or in a dry run would send. */
export interface PushResult {
  /** Without the password. */
  address: string | null
  user: string
  machine: string
  details: boolean
  /** The agents whose sessions may go, and those with requests that stay on this machine. */
  sources: string[]
  sourcesLeftOut: string[]
  dryRun: boolean
  /** The number of rows by table. A session that has changed goes whole. */
  sent: Record<string, number>
  /** In a dry run, a row of each table as it would go. */
  samples?: Record<string, object>
}

/** The ledger that is pushed. */
export interface Pushed {
  modules: readonly ModuleStorage[]
  query: RunQuery<LedgerContext>
  inTurn<T>(work: (connection: Connection) => T): Promise<T>
}

const MAX_NAME_LENGTH = 200

const Name = v.pipe(
  v.string(),
  v.trim(),
  v.check(
    (name) => name !== '' && name.length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name),
    `must be a name of 1 to ${MAX_NAME_LENGTH} printable characters`,
  ),
)

const OptionsSchema = v.object({
  url: v.nullish(v.string()),
  user: v.nullish(Name),
  machine: v.nullish(Name),
  details: v.nullish(v.boolean()),
  source: v.nullish(namesSchema(), ORIGINAL_SOURCE),
  dryRun: v.nullish(v.boolean(), false),
  onProgress: v.nullish(v.function()),
})

type Checked = v.InferOutput<typeof OptionsSchema> & Pick<PushResult, 'sources'>

export async function push(ledger: Pushed, given: PushOptions): Promise<PushResult> {
  const checked = checkOptions(OptionsSchema, given)
  const sources = await ledger.query((context) => splitSources(context, checked.source))
  const options = { ...checked, ...sources }
  const { url, dryRun } = options
  const team = url === undefined && dryRun ? null : await teamAt(url?.trim() ?? '')
  try {
    const bookmark = team === null ? firstBookmark('', senderOf(options, null)) : await placeIn(team, ledger, options)
    const { user, machine, details } = bookmark
    const result: PushResult = { address: team?.address ?? null, user, machine, details, ...sources, dryRun, sent: {} }
    const countRows = (rows: ParcelRows) => {
      for (const [table, { length }] of Object.entries(rows))
        if (length > 0) result.sent[table] = (result.sent[table] ?? 0) + length
    }

    if (team === null || dryRun) return { ...result, samples: await rehearse(ledger, bookmark, options, countRows) }
    await send(team, ledger, bookmark, options, countRows)
    return result
  } finally {
    await team?.close()
  }
}

async function splitSources(context: LedgerContext, source: SourceChoice) {
  const { history } = context
  const sources = (await resolveScope(context, { source })).sources ?? (await history.knownSources()).sort()
  return { sources, sourcesLeftOut: (await history.sources(EVERYTHING)).filter((name) => !sources.includes(name)) }
}

/** Brings the team's tables up to date, unless in a dry run, and finds where the last push ended. */
async function placeIn(team: Team, ledger: Pushed, options: Checked): Promise<Bookmark> {
  const outdated = await team.read((db) => outdatedIn(db, ledger.modules, team.address))
  if (options.dryRun && outdated.some(({ name, format }) => name === CORE && format === 0))
    return firstBookmark('', senderOf(options, null))
  if (!options.dryRun && outdated.length > 0) {
    await team.write(async (db) => migrateTeam(db, await outdatedIn(db, ledger.modules, team.address)))
  }
  return team.read(async (db) => {
    const { id } = await db.selectFrom('team').select('id').executeTakeFirstOrThrow()
    const last = await ledger.inTurn((connection) => readBookmark(connection, id))
    const sender = senderOf(options, last)
    // The sessions of a source that is new to it lie behind its positions.
    const isAlike = last?.details === sender.details && sender.sources.every((name) => last.sources.includes(name))
    const goesOn = isAlike && (await isHonoured(db, last))
    return goesOn ? { ...last, ...sender } : firstBookmark(id, sender)
  })
}

type CountRows = (rows: ParcelRows) => void

async function rehearse(ledger: Pushed, bookmark: Bookmark, options: Checked, countRows: CountRows) {
  const samples: Record<string, object> = {}
  const filled = (row: object = {}) => Object.values(row).filter((value) => value !== null).length
  await eachParcel(ledger, bookmark, options, async (outbox) => {
    const parcel = await pack(ledger, outbox, bookmark)
    if (parcel === null) return null
    countRows(parcel.rows)
    // The fullest row shows the most of what would go.
    for (const [table, rows] of Object.entries(parcel.rows)) {
      for (const row of rows) if (filled(row) > filled(samples[table])) samples[table] = row
    }
    bookmark.positions[outbox.name] = parcel.position
    return parcel.count
  })
  return samples
}

async function send(team: Team, ledger: Pushed, bookmark: Bookmark, options: Checked, countRows: CountRows) {
  const save = () => ledger.inTurn((connection) => saveBookmark(connection, bookmark))
  const write: Team['write'] = (work) =>
    team.write(async (db) => {
      await outdatedIn(db, ledger.modules, team.address)
      if (!(await isHonoured(db, bookmark))) throw lostParcel(team.address)
      return work(db)
    })

  // First, so that details and names which reach the server are known here even if the push is killed.
  await save()
  await eachParcel(ledger, bookmark, options, async (outbox) => {
    const parcel = await write(async (db) => {
      // Packed under the lock, so that of two pushes of one ledger the later never brings older rows.
      const parcel = await pack(ledger, outbox, bookmark)
      if (parcel === null) return null
      const origins = await originsOf(db, bookmark)
      await outbox.deliver(
        { db: db as Kysely<unknown>, ...origins, insert: (...args) => insertRows(db, ...args) },
        parcel.rows,
      )
      return { ...parcel, receiptId: await signReceipt(db) }
    })
    if (parcel === null) return null
    countRows(parcel.rows)
    bookmark.receiptId = parcel.receiptId
    bookmark.positions[outbox.name] = parcel.position
    await save()
    return parcel.count
  })

  const gaps = await ledger.query(async (context) => {
    const scope = await resolveScope(context, { source: bookmark.sources })
    return { ...(await scope.history.readingGaps()), estimatedModels: JSON.stringify(await estimatedModelsIn(scope)) }
  })
  const { ownOriginIds } = await write((db) => finishPush(db, bookmark, gaps))

  const book = await ledger.query(async (context) => context.book)
  const due = await team.read((db) => unsummarised(db, ownOriginIds))
  let done = 0
  for (const batch of inBatches(due)) {
    options.onProgress?.({ name: 'summaries', done, total: due.length })
    await write((db) => storeSummaries(db, batch, book))
    done += batch.length
  }
}

/** Going on would sign a newer receipt, and hide the gap for good. */
function lostParcel(address: string): InterkitError {
  return new InterkitError(
    'DATABASE_UNREACHABLE',
    `${address} has lost part of this push, as after a failover. Run this again, and everything is sent anew.`,
  )
}

/** `handle` says how many things its parcel held, or `null` if there was none. */
async function eachParcel(
  ledger: Pushed,
  bookmark: Bookmark,
  { onProgress }: Checked,
  handle: (outbox: Outbox) => Promise<number | null>,
): Promise<void> {
  const ofModules = await Promise.all(ledger.modules.map(({ team }) => team?.outboxes() ?? []))
  for (const outbox of [sessionsOutbox as Outbox, ...ofModules.flat()]) {
    const { name } = outbox
    const total = await ledger.query(({ db }) =>
      outbox.pending(db as Kysely<unknown>, bookmark.positions[name], consentOf(db, bookmark)),
    )
    // What changes meanwhile waits for the next push, so that this one ends.
    for (let done = 0; done < total; ) {
      onProgress?.({ name, done, total })
      done += (await handle(outbox)) ?? total
    }
    if (total > 0) onProgress?.({ name, done: total, total })
  }
}

function consentOf(db: LedgerContext['db'], { details, sources }: Bookmark): Consent {
  const withheld = db.selectFrom('agentRuns').select('sessionId').where('source', 'not in', sources)
  return { details, withheldSessions: withheld.$asScalar() }
}

async function pack({ query }: Pushed, outbox: Outbox, bookmark: Bookmark) {
  const parcel = await query(({ db }) =>
    outbox.next(db as Kysely<unknown>, bookmark.positions[outbox.name], consentOf(db, bookmark)),
  )
  if (parcel !== null) makeStorable(parcel.rows)
  return parcel
}
