import type { LiveOptions } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { withSyncedInterkit } from '../command/with-interkit.ts'
import { endWaiting, terminalWidth } from '../print/terminal.ts'
import { openScreen } from './screen.ts'
import { liveView } from './view.ts'

/** A pipe gets one view. */
export function live({ json, ...options }: JsonFlag & LiveOptions): Promise<void> {
  return withSyncedInterkit({ skipsMetrics: true }, async (interkit) => {
    if (json || !process.stdout.isTTY || process.env.TERM === 'dumb') {
      for await (const view of interkit.live(options))
        return printResult(view, () => liveView(view, terminalWidth()), { json })
    }
    endWaiting()
    const screen = openScreen()
    try {
      for await (const view of interkit.live({ ...options, signal: screen.signal }))
        screen.show((width, height) => liveView(view, width, height))
    } finally {
      screen.close()
    }
  })
}
