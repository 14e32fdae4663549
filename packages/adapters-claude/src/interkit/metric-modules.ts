/**
 * The ledger's modules that only metrics need.
 *
 * @example
 * await interkit.ledger.sync({ except: METRIC_MODULES }) // enough for a report on cost
 */
export const METRIC_MODULES: readonly string[] = ['track', 'session-metrics', 'verdicts']
