import { openInterkit, type ReviewerOptions } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { printResult } from '../command/result.ts'
import { plain } from '../print/safe-text.ts'
import { bold } from '../print/terminal.ts'

export async function chooseReviewer({ json, ...options }: JsonFlag & ReviewerOptions): Promise<void> {
  const interkit = await openInterkit({ ledger: false })
  const choice = await interkit.reviewerModel(options)
  printResult(choice, () => [bold(choice.model), ...choice.reasons.map((reason) => `  ${plain(reason)}`)], { json })
}
