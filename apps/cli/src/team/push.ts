import type { PushOptions, PushProgress } from '@interkit/stat-core/ledger'
import type { JsonFlag } from '../command/options.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { integer } from '../print/format.ts'
import { print, printJson, showProgress, terminalWidth } from '../print/terminal.ts'
import { pushView } from './push-view.ts'

export function push(url: string | undefined, { json, ...options }: JsonFlag & PushOptions): Promise<void> {
  return withSyncedInterkit({}, async (interkit) => {
    const progress = showProgress()
    const onProgress = ({ name, done, total }: PushProgress) =>
      progress.update(`${options.dryRun ? 'Reading' : 'Pushing'} ${name}: ${integer(done)} of ${integer(total)}`)
    const result = await interkit.push({ ...options, url, onProgress }).finally(progress.clear)
    if (json) printJson(result)
    else print(pushView(result, terminalWidth()))
  })
}
