import { InterkitError } from '@interkit/stat-core'
import type { ReportOptions } from '@interkit/stat-core/ledger'
import type { Config } from '../host/config.ts'

type Subscription = Pick<ReportOptions, 'subscriptionUsd' | 'subscriptionMaker'>

/** The one that was given, else the config's. A fee is never set against the maker of the other. */
export function subscriptionOf(given: Subscription | undefined, config: Config): Subscription {
  if (given?.subscriptionUsd == null && given?.subscriptionMaker != null) {
    throw new InterkitError('INVALID_INPUT', 'With the "subscriptionMaker" option, give the monthly fee too.')
  }
  const { subscriptionUsd, subscriptionMaker } = given?.subscriptionUsd == null ? config : given
  return { subscriptionUsd, subscriptionMaker }
}
