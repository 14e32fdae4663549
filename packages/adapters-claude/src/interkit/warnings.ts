// What can make this machine's figures wrong, with no error to say so.

import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { priceDoubts } from '@interkit/stat-core/internal'
import type { Place } from '../host/locations.ts'
import type { Interkit } from './parts.ts'

export async function readWarnings(parts: Interkit, place: Place): Promise<string[]> {
  const { source, ledger, config, locations } = parts
  if (source !== 'machine') return []
  const modelsInUse = async () => (await ledger.usage({ by: 'model' })).rows.flatMap(({ key }) => key ?? [])
  const doubts = await priceDoubts(config.prices, modelsInUse)
  return [...missingFolders(parts, place), ...doubts.map((doubt) => `${locations.config}: ${doubt}`)]
}

/** A default folder may well be missing, and so may `projects` in a new one. A folder that was named may not. */
export function missingFolders({ locations }: Interkit, { env }: Place): string[] {
  if (!/[^\s,]/.test(env.CLAUDE_CONFIG_DIR ?? '')) return []
  return locations.transcripts
    .map((projects) => dirname(projects))
    .filter((folder) => !existsSync(folder))
    .map((folder) => `CLAUDE_CONFIG_DIR names ${folder}, which is not there, so nothing is read from it. Correct it.`)
}
