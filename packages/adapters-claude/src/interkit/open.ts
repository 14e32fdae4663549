import { checkOptions } from '@interkit/stat-core/internal'
import type { Ledger } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type Environment, locate, type Place } from '../host/locations.ts'
import { optional, optionalBoolean, placeIn } from '../host/options.ts'
import { isFirstUse } from '../interverse/legacy/old-plugins.ts'
import type { InterkitWithoutLedger, OpenedInterkit } from './interkit.ts'
import { ledgerMethods, machineMethods } from './methods.ts'
import { openParts } from './parts.ts'

/** Whose data to open. By default, this machine's. Every method honours these. */
export interface InterkitOptions {
  /** The variables to read, and to give to programs such as git, which need its `PATH`. By default, `process.env`. */
  env?: Environment
  /** The folder that relative paths in options start from, and the default project. By default, the current one. */
  cwd?: string
  /** Made-up data in memory, in place of the user's database, which is then not opened. */
  demo?: boolean
  /** A team's database in place of the user's: its `postgres://` URL, or `true` for the configured one. */
  db?: string | true
  /** Called in place of a daily backup that would keep you waiting. Have another process call `ledger.backUpIfDue`. */
  deferBackup?: () => void
}

const OptionsSchema = v.object({
  ledger: optionalBoolean,
  demo: optionalBoolean,
  db: optional(v.union([v.string(), v.literal(true)])),
  deferBackup: optional(v.function()),
})

/** For the deprecated functions. It is no member of an interkit, where logging one would print every variable. */
export const PLACES = new WeakMap<Ledger, Place>()

/**
 * Gives the methods that need no open ledger. It reads no config and opens no database, so a fault in either is no
 * obstacle.
 *
 * @example
 * const machine = await openInterkit({ ledger: false })
 * await machine.setContext({ bead: 'shop-12', phase: 'review' })
 */
export function openInterkit(
  options: Pick<InterkitOptions, 'env' | 'cwd'> & { ledger: false },
): Promise<InterkitWithoutLedger>
/**
 * Opens the user's ledger on Claude Code's transcripts, with their config. If the home is read-only, as in Claude Code's
 * sandbox, it answers from a copy: see `ledger.readOnly`.
 *
 * @example
 * const interkit = await openInterkit()
 * await interkit.ledger.sync()
 * const { totals } = await interkit.ledger.usage({ since: '7d' })
 * const { passed } = await interkit.budgets()
 * await interkit.close()
 */
export function openInterkit(options?: InterkitOptions): Promise<OpenedInterkit>
export async function openInterkit(options?: InterkitOptions): Promise<OpenedInterkit | InterkitWithoutLedger> {
  const place = placeIn(options)
  const { ledger, ...source } = checkOptions(OptionsSchema, options)
  if (ledger === false) {
    return {
      ...machineMethods(place),
      locations: locate(place.env),
      isFirstUse: async () => isFirstUse(place.env),
      restore: async (given) => (await import('./keeping.ts')).restore(given, place),
      sync: async () => (await import('./upkeep.ts')).syncOnce(place),
    }
  }
  const parts = await openParts(place, source)
  PLACES.set(parts.ledger, place)
  return { ...parts, ...machineMethods(place, parts), ...ledgerMethods(place, parts) }
}
