import { resolve } from 'node:path'
import { CamelCasePlugin, Kysely, SqliteDialect } from 'kysely'
import * as v from 'valibot'
import { projectNamesSchema } from '../analysis/projects/names.ts'
import { withProjects } from '../analysis/projects/with-projects.ts'
import { ledgerQueries, type RunQuery } from '../analysis/queries.ts'
import { otherMakers } from '../pricing/other-makers.ts'
import { createPriceBook } from '../pricing/price-book.ts'
import { InterkitError } from '../support/error.ts'
import { asObject } from '../support/json.ts'
import { checkOptions } from '../support/options.ts'
import { isPattern } from '../support/text.ts'
import { checkBeforeOpening, refuseIfGone } from './backups/guard.ts'
import { BackupKeeper, explainWithBackups } from './backups/keeper.ts'
import { markBackupDue } from './backups/schedule.ts'
import type { Ledger, LedgerModule, LedgerOptions, ModuleQueries } from './contract.ts'
import { visitArrays } from './database/arrays.ts'
import { connect, IN_MEMORY } from './database/connect.ts'
import { type Connection, inWriteTransaction } from './database/driver.ts'
import type { Schema } from './database/schema.ts'
import { runAfterSync } from './modules/after-sync.ts'
import { inboxOf } from './modules/drain.ts'
import type { ModuleContext } from './modules/module.ts'
import { resolveModuleScope } from './modules/scope.ts'
import { refreshProjects } from './projects/refresh.ts'
import { historyOf, type LedgerContext } from './query/history.ts'
import { internalQueries } from './query/internal.ts'
import type { RowVisitor, Snapshot } from './query/select.ts'
import { SummaryCache } from './query/summary-cache.ts'
import { copyIfReadOnly, type LedgerCopy, refuseIfReadOnly } from './read-only.ts'
import { readStatus } from './status.ts'
import { revise } from './store/settings.ts'
import { ensureRules } from './store/write.ts'
import { type Inputs, sync } from './sync.ts'
import { isUrl } from './team/address.ts'

const OptionsSchema = v.object({
  database: v.string(),
  transcripts: v.nullish(v.array(v.string())),
  modules: v.nullish(v.array(v.object({ name: v.string(), migrations: v.array(v.string()), open: v.function() }))),
  journal: v.optional(v.string()),
  backups: v.optional(
    v.object({
      defer: v.optional(v.function()),
      wasUsed: v.optional(v.function()),
      restoreCommand: v.optional(v.string()),
    }),
  ),
  whenReadOnly: v.optional(v.picklist(['refuse', 'copy'])),
  prices: v.optional(
    v.custom((book) => typeof asObject(book).fingerprint === 'string', 'must come from createPriceBook'),
  ),
  beadPattern: v.optional(v.pipe(v.string(), v.check(isPattern, 'must be a regular expression'))),
  projects: projectNamesSchema(),
  readsGit: v.optional(v.boolean()),
  timezone: v.nullish(v.string()),
  now: v.optional(v.function()),
})

export function checkLedgerOptions(options: unknown): void {
  checkOptions(OptionsSchema, options)
}

/**
 * Opens the database that keeps usage after the transcripts are gone.
 *
 * @example
 * const ledger = await openLedger({ database: 'ledger.db', transcripts: ['backup/projects'] })
 * await ledger.sync()
 * const { rows } = await ledger.usage({ by: 'model', since: '7d' })
 * await ledger.close()
 */
export async function openLedger<const TModules extends readonly LedgerModule[] = []>(
  options: LedgerOptions<TModules>,
): Promise<Ledger<TModules>> {
  checkLedgerOptions(options)
  if (isUrl(options.database)) return (await import('./team/open.ts')).openTeamLedger(options)
  const database = options.database === IN_MEMORY ? IN_MEMORY : resolve(options.database)
  if (database === IN_MEMORY && options.journal !== undefined) {
    throw new InterkitError(
      'INVALID_INPUT',
      'A ledger in memory would empty the journal and keep nothing. Give the "database" option a file, or leave out the "journal" option.',
    )
  }
  const backups = database === IN_MEMORY ? undefined : options.backups
  try {
    if (backups?.wasUsed !== undefined) refuseIfGone(database, backups.wasUsed)
    if (options.whenReadOnly === 'copy' && database !== IN_MEMORY) {
      const copy = await copyIfReadOnly(database, options.modules ?? [], backups !== undefined)
      if (copy !== null) return createLedger(copy.connection, { ...options, database }, copy)
    }
    if (backups !== undefined) await checkBeforeOpening(database)
    return createLedger(await connect(database, options.modules), { ...options, database, backups })
  } catch (cause) {
    throw explainWithBackups(cause, database, backups)
  }
}

export function createLedger<TModules extends readonly LedgerModule[]>(
  connection: Connection,
  options: LedgerOptions<TModules>,
  copy?: LedgerCopy,
): Ledger<TModules> {
  const {
    database,
    prices: book = createPriceBook({ tables: [otherMakers] }),
    beadPattern = '',
    timezone,
    now = Date.now,
  } = options
  const modules = options.modules ?? []
  const readOnly = copy?.readOnly ?? null
  const inboxFor = (takers: readonly LedgerModule[]) =>
    options.journal === undefined
      ? null
      : inboxOf(resolve(options.journal), book, takers, options.backups !== undefined)
  const inputs: Inputs = {
    isForCopy: readOnly !== null,
    roots: (options.transcripts ?? []).map((folder) => resolve(folder)),
    inbox: inboxFor(modules),
  }
  const backups = new BackupKeeper({ connection, database, modules, inbox: inputs.inbox, now }, options.backups, {
    isCopy: inputs.isForCopy,
  })
  const db = new Kysely<Schema>({
    dialect: new SqliteDialect({ database: connection }),
    plugins: [new CamelCasePlugin({ underscoreBeforeDigits: true })],
  })

  const eachRow: RowVisitor = async (rows, visit) => visitArrays(connection, rows, visit)

  // There is one connection, and a sync must not commit in the middle of a query's snapshot.
  let lastTurn: Promise<unknown> = Promise.resolve()
  let closing: Promise<void> | undefined
  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    if (closing !== undefined)
      return Promise.reject(new InterkitError('INVALID_INPUT', 'The ledger is closed. Open it again.'))
    const turn = lastTurn.then(work).catch((cause) => Promise.reject(backups.explain(cause)))
    lastTurn = turn.catch(() => undefined)
    return turn
  }

  const withConnection = <T>(work: (connection: Connection) => T) => inTurn(async () => work(connection))

  const catchUpProjects = () => withConnection(() => refreshProjects(connection, options))

  const query: RunQuery<LedgerContext> = (run) =>
    inTurn(async () => {
      ensureRules(connection, book, beadPattern)
      const cache = new SummaryCache(connection, book)
      const result = await db.transaction().execute((transaction) => {
        const snapshot: Snapshot = { engine: 'sqlite', db: transaction, eachRow, book }
        return run({
          ...snapshot,
          history: withProjects(historyOf(snapshot, cache), options.projects),
          timezone,
          now: now(),
        })
      })
      cache.save()
      return result
    })

  const moduleContext: ModuleContext = {
    read: (filter, run) => query(async (context) => run(await resolveModuleScope(context, filter))),
    derive: (run) => inTurn(async () => inWriteTransaction(connection, () => run(connection))),
    write: (run) =>
      moduleContext.derive(() => {
        refuseIfReadOnly(readOnly)
        backups.refuseIfReplaced()
        revise(connection)
        markBackupDue(connection)
        backups.isOwed = true
        return run(connection)
      }),
  }

  async function afterChange(toCatchUp: readonly LedgerModule[] = modules): Promise<void> {
    try {
      await runAfterSync(toCatchUp, ledger, moduleContext, withConnection)
    } finally {
      await inTurn(() => backups.backUpIfDue({ mayDefer: true }))
    }
  }

  const ledger: Ledger<TModules> = {
    ...ledgerQueries(query),
    modules: Object.fromEntries(
      modules.map(({ name, open }) => [name, open(moduleContext)]),
    ) as ModuleQueries<TModules>,
    query: async (run) =>
      (await import('./views/reader.ts')).queryViews({ engine: 'sqlite', modules, queryFor: () => query }, run),
    readOnly,
    async sync(syncOptions = {}) {
      const included = modules.filter(({ name }) => !syncOptions.except?.includes(name))
      const result = await inTurn(() => {
        backups.refuseIfReplaced()
        if (!syncOptions.storeOnly) ensureRules(connection, book, beadPattern)
        return sync(connection, book, { ...inputs, inbox: inboxFor(included) }, syncOptions)
      })
      if (!syncOptions.storeOnly) await catchUpProjects()
      await afterChange(syncOptions.storeOnly ? [] : included)
      return { ...result, ...(await withConnection(() => backups.troubles())) }
    },
    async backup(backupOptions) {
      if (backupOptions?.file === undefined) refuseIfReadOnly(readOnly)
      return inTurn(() => backups.backup(backupOptions))
    },
    backUpIfDue: () => inTurn(() => backups.backUpIfDue({ mayDefer: false })),
    async push(pushOptions) {
      // The ledger must remember how far it was sent.
      if (pushOptions?.dryRun !== true) refuseIfReadOnly(readOnly)
      await catchUpProjects()
      return (await import('./push/push.ts')).push({ modules, query, inTurn: withConnection }, pushOptions)
    },
    async merge(path) {
      refuseIfReadOnly(readOnly)
      const { merge } = await import('./merge/merge.ts')
      await withConnection(() => backups.refuseIfReplaced())
      const result = await merge({ database, book, beadPattern, modules, inTurn: withConnection }, path)
      await catchUpProjects()
      await afterChange()
      return result
    },
    async import(files) {
      refuseIfReadOnly(readOnly)
      const { importFiles } = await import('./import.ts')
      const result = await withConnection(() => {
        backups.refuseIfReplaced()
        ensureRules(connection, book, beadPattern)
        return importFiles(connection, book, files, now())
      })
      await catchUpProjects()
      await afterChange()
      return result
    },
    async forget(forgetOptions) {
      if (forgetOptions?.dryRun !== true) refuseIfReadOnly(readOnly)
      const { forget } = await import('./forget/forget.ts')
      async function catchUpModules() {
        await runAfterSync(modules, ledger, moduleContext, withConnection)
        for (const { afterForget } of modules) await afterForget?.(moduleContext)
      }
      const renewBackups = () => backups.renew()
      return forget(
        { book, database, modules, connection, query, inTurn, sync: ledger.sync, catchUpModules, renewBackups },
        forgetOptions,
      )
    },
    ...internalQueries(query),
    status: () =>
      inTurn(async () => ({
        ...(await readStatus(connection, db, database, inputs, copy?.format)),
        backups: backups.status(),
      })),
    close() {
      closing ??= inTurn(() => backups.close().finally(copy?.discard))
      return closing
    },
  }
  return ledger
}
