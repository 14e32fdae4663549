import { checkOptions } from '@interkit/stat-core/internal'
import {
  type Backup,
  type BackupOptions,
  type RestoreOptions,
  type RestoreResult,
  restoreLedger,
} from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { configOf } from '../host/config.ts'
import { locate, type Place, pathFrom } from '../host/locations.ts'
import { optionalText } from '../host/options.ts'
import { readSettings } from '../host/settings.ts'
import { ledgerOptions, type WithLedger } from './parts.ts'

function fileIn(options: unknown, place: Place): string | undefined {
  const { file } = checkOptions(v.object({ file: optionalText }), options)
  return file && pathFrom(place, file)
}

export function backUp(options: BackupOptions | undefined, place: Place, withLedger: WithLedger): Promise<Backup> {
  const file = fileIn(options, place)
  return withLedger(({ ledger }) => ledger.backup({ file }))
}

export async function restore(options: RestoreOptions | undefined, place: Place): Promise<RestoreResult> {
  const file = fileIn(options, place)
  // A fault in the config must not keep history from coming back. The next report names it.
  const settings = await readSettings(place.env).catch(() => null)
  const { own } = await ledgerOptions(place.env, settings ?? { locations: locate(place.env), config: configOf(null) })
  return restoreLedger(own, { ...options, file, storeOnly: settings === null })
}
