import { checkOptions } from '@interkit/stat-core/internal'
import {
  type Backup,
  type BackupOptions,
  type RestoreOptions,
  type RestoreResult,
  restoreLedger,
} from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { type Place, pathFrom } from '../host/locations.ts'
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
  const { own } = await ledgerOptions(place.env, await readSettings(place.env))
  return restoreLedger(own, { ...options, file })
}
