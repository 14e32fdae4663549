import { importLegacy, type LegacyImportOptions } from '@interkit/adapters-claude/interverse'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { importView } from './import-view.ts'

export async function importHistory({ json, ...options }: LegacyImportOptions & JsonFlag): Promise<void> {
  const result = await importLegacy(options)
  printResult(result, importView, { json })
}
