import { openInterkit } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { pricesView } from './list-view.ts'

export async function prices({ json, model }: JsonFlag & { model?: string }): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  printResult(await interkit.prices({ model }), ({ models }) => pricesView(models), { json })
}
