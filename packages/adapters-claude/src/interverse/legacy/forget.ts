import { existsSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import type { ModuleContext } from '@interkit/stat-core/ledger'
import type { Locations } from '../../host/locations.ts'
import { removeForgotten } from './mirror.ts'
import { readRecord, writeRecord } from './record.ts'

/** Clears forgotten sessions from what `legacy install` keeps. Its copies of the old database go like any older backup. */
export async function forgetInLegacy(locations: Locations, context: ModuleContext): Promise<void> {
  const record = readRecord(locations)
  if (record !== null && existsSync(record.database)) await removeForgotten(context, record.database)
  if (record?.backup) writeRecord(locations, { ...record, backup: null })
  const folder = join(locations.home, 'backups')
  for (const name of existsSync(folder) ? readdirSync(folder) : []) {
    if (/^interstat-\d+T\d+Z\.db$/.test(name)) rmSync(join(folder, name), { force: true })
  }
}
