import { InterkitError } from '../support/error.ts'
import { squeeze } from '../support/text.ts'

const MONTHLY_USD: Readonly<Record<string, number>> = {
  pro: 20,
  max: 100,
  ultra: 200,
  'team-standard': 25,
  'team-premium': 125,
}

const FORMER_NAMES: Readonly<Record<string, string>> = { max5x: 'max', max5: 'max', max20x: 'ultra', max20: 'ultra' }

/**
 * The monthly fee of a Claude plan in US dollars. Letter case and former names (`Max 20x`) are accepted.
 *
 * @example
 * planFeeUsd('pro') // 20
 */
export function planFeeUsd(plan: string): number {
  const typed = squeeze(plan)
  const name = Object.hasOwn(FORMER_NAMES, typed) ? FORMER_NAMES[typed] : typed
  const fee = Object.entries(MONTHLY_USD).find(([known]) => squeeze(known) === name)?.[1]
  if (fee !== undefined) return fee
  throw new InterkitError(
    'INVALID_INPUT',
    `There is no plan "${plan}". Use one of ${Object.keys(MONTHLY_USD).join(', ')}, or give the monthly fee in dollars.`,
  )
}
