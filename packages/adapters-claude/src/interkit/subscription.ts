import type { ReportOptions } from '@interkit/stat-core/ledger'
import type { Config } from '../host/config.ts'

type Subscription = Pick<ReportOptions, 'subscriptionUsd' | 'subscriptionMaker'>

/** The one that was given, else the config's. The config's maker goes with its own fee only. */
export function subscriptionOf(given: Subscription | undefined, config: Config): Subscription {
  const { subscriptionUsd, subscriptionMaker } = given?.subscriptionUsd == null ? config : given
  return { subscriptionUsd, subscriptionMaker: given?.subscriptionMaker ?? subscriptionMaker }
}
