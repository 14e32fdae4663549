import { chooseReviewerModel, type ReviewerOptions } from '@interkit/adapters-claude'
import type { JsonFlag } from '../command/options.ts'
import { bold, plain, print, printJson } from '../print/terminal.ts'

export async function chooseReviewer({ json, ...options }: JsonFlag & ReviewerOptions): Promise<void> {
  const choice = await chooseReviewerModel(options)
  if (json) printJson(choice)
  else print([bold(choice.model), ...choice.reasons.map((reason) => `  ${plain(reason)}`)])
}
