import { openInterkit } from '@interkit/adapters-claude'
import type { RefreshOptions } from '@interkit/adapters-claude/interverse'
import { InterkitError } from '@interkit/stat-core'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { terminalWidth } from '../print/terminal.ts'
import { refreshView } from './refresh-view.ts'

interface Flags extends JsonFlag, Pick<RefreshOptions, 'from' | 'mcp' | 'dryRun'> {
  timeout?: number
  model?: string
}

export async function refresh(feed: RefreshOptions['feed'], { json, model, timeout, ...source }: Flags): Promise<void> {
  if (model !== undefined) throw new InterkitError('INVALID_INPUT', 'A refresh covers every model. Leave out --model.')
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.refreshPrices({ feed, ...source, timeoutMs: timeout && Math.ceil(timeout * 1000) })
  printResult(result, () => refreshView(result, result.overridden, terminalWidth()), { json })
}
