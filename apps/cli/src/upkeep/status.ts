import { readHookFailures } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { print, printJson } from '../print/terminal.ts'
import { statusView } from './status-view.ts'

export function status({ json }: JsonFlag): Promise<void> {
  return withInterkit({}, async ({ ledger, interstat, locations, config }) => {
    const result = {
      home: locations.home,
      config: { path: locations.config, exists: config.exists },
      ...(await ledger.status()),
      importedHistory: await interstat.importedHistory(),
      hookFailures: readHookFailures(locations),
    }
    if (json) printJson(result)
    else print(statusView(result))
  })
}
