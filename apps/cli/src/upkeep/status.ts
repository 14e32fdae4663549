import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withInterkit } from '../command/with-interkit.ts'
import { statusView } from './status-view.ts'

export function status({ json }: JsonFlag): Promise<void> {
  return withInterkit({}, async (interkit) => {
    printResult(await interkit.status(), statusView, { json })
  })
}
