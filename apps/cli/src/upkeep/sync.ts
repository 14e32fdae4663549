import { openInterkit, readSettings } from '@interkit/adapters-claude'
import type { SyncResult } from '@interkit/stat-core/ledger'
import { nothingFound } from '../command/notices.ts'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { mentionWarnings, withSyncedInterkit } from '../command/with-interkit.ts'
import { bytes, count, integer } from '../print/format.ts'

export async function sync({ json, background }: JsonFlag & { background?: boolean }): Promise<void> {
  async function say(result: SyncResult): Promise<void> {
    const lines = result.filesFound === 0 ? await nothingFound() : view(result)
    printResult(result, () => lines, { json })
  }
  if (!background) {
    return withSyncedInterkit({ stores: true }, async (interkit, result) => {
      await say(result)
      if (result.filesFound > 0) await mentionWarnings(interkit)
    })
  }
  const interkit = await openInterkit({ ledger: false })
  await say(await interkit.syncUnattended())
  if ((await readSettings(process.env)).config.otlp) await (await import('../outlets/export.ts')).exportUnattended()
}

function view({ filesFound, filesRead, bytesRead }: SyncResult): string[] {
  const found = count(filesFound, 'transcript')
  return [
    filesRead === 0 ? `Nothing new in ${found}.` : `Read ${bytes(bytesRead)} from ${integer(filesRead)} of ${found}.`,
  ]
}
