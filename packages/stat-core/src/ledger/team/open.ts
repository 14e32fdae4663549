import type { Kysely } from 'kysely'
import { withProjects } from '../../analysis/projects/with-projects.ts'
import { ledgerQueries, type RunQuery } from '../../analysis/queries.ts'
import { otherMakers } from '../../pricing/other-makers.ts'
import { createPriceBook } from '../../pricing/price-book.ts'
import { InterkitError } from '../../support/error.ts'
import type { Ledger, LedgerModule, LedgerOptions, ModuleQueries } from '../contract.ts'
import type { Schema } from '../database/schema.ts'
import { resolveModuleScope } from '../modules/scope.ts'
import { historyOf, type LedgerContext } from '../query/history.ts'
import { internalQueries } from '../query/internal.ts'
import type { Snapshot } from '../query/select.ts'
import { teamAt } from './connect.ts'
import { asCurrentFormat } from './format-1.ts'
import { CORE, outdatedIn } from './formats.ts'
import { visitThroughCursor } from './rows.ts'
import { keptByTeam } from './summaries.ts'

/** A ledger that answers from a team's database, which it only reads. */
export async function openTeamLedger<TModules extends readonly LedgerModule[]>(
  options: LedgerOptions<TModules>,
): Promise<Ledger<TModules>> {
  const { prices: book = createPriceBook({ tables: [otherMakers] }), timezone, now = Date.now } = options
  const modules = options.modules ?? []
  const team = await teamAt(options.database.trim())
  const refuse = (what: string) => async (): Promise<never> => {
    throw new InterkitError('INVALID_INPUT', `A team's database has no ${what}. Use a machine's own ledger.`)
  }

  // Formats are checked for each query, since another machine may migrate while this ledger is open.
  const queryFor =
    (...subjects: string[]): RunQuery<LedgerContext> =>
    (run) =>
      team.read(async (transaction) => {
        const behind = await outdatedIn(transaction, modules, team.address)
        const formatOne = behind.find(({ name, format }) => name === CORE && format === 1)
        const db = formatOne === undefined ? transaction : asCurrentFormat(transaction)
        const outdated = behind.find(
          ({ name, isReadable }) => !isReadable && (name === CORE || subjects.includes(name)),
        )
        if (outdated !== undefined) {
          const state = outdated.format === 0 ? `has no ${outdated.name} data` : 'has an older format'
          throw new InterkitError(
            'NOT_FOUND',
            `${team.address} ${state}. A push from a machine's ledger brings it up to date.`,
          )
        }
        const snapshot: Snapshot = {
          engine: 'postgres',
          isFormatOne: formatOne !== undefined,
          db: db as unknown as Kysely<Schema>,
          eachRow: (rows, visit) => visitThroughCursor(db, rows, visit),
          book,
        }
        const history = historyOf(snapshot, formatOne === undefined ? keptByTeam(db) : undefined)
        return run({ ...snapshot, history: withProjects(history, options.projects), timezone, now: now() })
      })

  const query = queryFor(CORE)
  await query(async () => {}).catch(async (cause) => {
    await team.close()
    throw cause
  })

  const openModule = ({ name, open, team: isPushed }: LedgerModule) =>
    open({
      read: isPushed
        ? (filter, run) => queryFor(name)(async (context) => run(await resolveModuleScope(context, filter)))
        : refuse(`${name} data`),
      write: refuse('way in but a push'),
      derive: refuse('way in but a push'),
    })

  return {
    ...ledgerQueries(query),
    modules: Object.fromEntries(modules.map((module) => [module.name, openModule(module)])) as ModuleQueries<TModules>,
    async query(run) {
      const { queryViews } = await import('../views/reader.ts')
      const queryWith = (needed: readonly LedgerModule[]) => {
        const local = needed.find(({ team: isPushed }) => !isPushed)
        return local ? refuse(`${local.name} data`) : queryFor(...needed.map(({ name }) => name))
      }
      return queryViews({ engine: 'postgres', modules, queryFor: queryWith }, run)
    },
    readOnly: null,
    sync: async () => ({ filesFound: 0, filesRead: 0, bytesRead: 0, unreadable: [] }),
    backup: refuse("backups but its server's"),
    backUpIfDue: async () => null,
    push: refuse('work of its own to push'),
    forget: refuse('way to forget'),
    import: refuse('way in but a push'),
    merge: refuse('way in but a push'),
    overview: internalQueries(query).overview,
    sessionTotals: refuse('revisions'),
    traces: refuse('revisions'),
    requests: refuse("models' own spellings"),
    transcriptPaths: refuse('transcripts'),
    status: refuse('transcripts to check'),
    close: team.close,
  }
}
