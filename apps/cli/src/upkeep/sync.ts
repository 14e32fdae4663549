import { type Locations, openInterkit } from '@interkit/adapters-claude'
import type { SyncResult } from '@interkit/stat-core/ledger'
import { nothingFound } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { mentionWarnings, withSyncedInterkit } from '../command/with-interkit.ts'
import { bytes, count, integer } from '../print/format.ts'

export async function sync({ json, background }: JsonFlag & { background?: boolean }): Promise<void> {
  const say = (result: SyncResult, locations: Locations) => printResult(result, () => view(result, locations), { json })
  if (!background) {
    return withSyncedInterkit({ stores: true }, async (interkit, result) => {
      say(result, interkit.locations)
      if (result.filesFound > 0) await mentionWarnings(interkit)
    })
  }
  const interkit = await openInterkit({ ledger: false })
  say(await interkit.syncUnattended(), interkit.locations)
}

function view({ filesFound, filesRead, bytesRead }: SyncResult, locations: Locations): string[] {
  if (filesFound === 0) return nothingFound(locations)
  const found = count(filesFound, 'transcript')
  return [
    filesRead === 0 ? `Nothing new in ${found}.` : `Read ${bytes(bytesRead)} from ${integer(filesRead)} of ${found}.`,
  ]
}
