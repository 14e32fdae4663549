import { readSettings } from '@interkit/adapters-claude'
import { type RefreshOptions, refreshPrices } from '@interkit/adapters-claude/interverse'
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
  const { prices } = (await readSettings()).config
  const result = await refreshPrices({ feed, ...source, timeoutMs: timeout && Math.ceil(timeout * 1000) })
  const overridden = result.changes
    .map((change) => change.model)
    .filter((id) => prices.search(id)[0]?.source === 'config')
  printResult({ ...result, overridden }, () => refreshView(result, overridden, terminalWidth()), { json })
}
