import { openInterkit } from '@interkit/adapters-claude'
import type { LegacyImportOptions } from '@interkit/adapters-claude/interverse'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { importView } from './import-view.ts'

export async function importHistory({ json, ...options }: LegacyImportOptions & JsonFlag): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const result = await interkit.importLegacy(options)
  printResult(result, importView, { json })
}
