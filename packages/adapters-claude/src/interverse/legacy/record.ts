import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { objectOf } from '../../host/json.ts'
import type { Locations } from '../../host/locations.ts'
import { readState, writeState } from '../../host/state-files.ts'

/** What `legacy install` has set up. Syncs go by this and not by their environment, which differs between callers. */
export interface LegacyRecord {
  database: string
  /** The copy from before the first install. `null` if there was no database, or `forget` has removed it. */
  backup: string | null
  /** The plugin folders in which callers find the scripts. */
  roots: string[]
}

/** Holds the record, and the scripts from which the callers' copies are made. */
export function legacyFolder({ home }: Locations): string {
  return join(home, 'legacy')
}

export function isLegacyInstalled(locations: Locations): boolean {
  return existsSync(recordPath(locations))
}

/** Holds the revision from which a failed write has to be repeated. */
export function arrearsPath(locations: Locations): string {
  return join(legacyFolder(locations), 'behind-since.json')
}

/** Whether a write has failed, or something that was installed is gone. */
export function needsRepair(locations: Locations): boolean {
  if (!isLegacyInstalled(locations)) return false
  const record = readRecord(locations)
  const installed = record === null ? [] : [record.database, ...record.roots]
  return existsSync(arrearsPath(locations)) || !installed.every((path) => existsSync(path))
}

/** `null` if it is missing or damaged. */
export function readRecord(locations: Locations): LegacyRecord | null {
  const { database, backup, roots } = objectOf(readState(recordPath(locations)))
  const isPath = (path: unknown) => typeof path === 'string'
  const isWhole = isPath(database) && (backup === null || isPath(backup)) && Array.isArray(roots) && roots.every(isPath)
  return isWhole ? { database, backup, roots } : null
}

export function writeRecord(locations: Locations, record: LegacyRecord): void {
  writeState(recordPath(locations), record)
}

export function recordPath(locations: Locations): string {
  return join(legacyFolder(locations), 'installed.json')
}
