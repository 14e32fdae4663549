import type { ReviewerChoice, ReviewerOptions } from './choose.ts'

export type { ReviewerChoice, ReviewerOptions }

/**
 * Chooses the runtime reviewer's model from the risk of a change, unless interspect has calibrated one.
 *
 * @example
 * const { model, reasons } = await chooseReviewerModel({ base: 'main', prefer: 'quality' })
 */
export async function chooseReviewerModel(options: ReviewerOptions = {}): Promise<ReviewerChoice> {
  return (await import('./choose.ts')).choose(options)
}
