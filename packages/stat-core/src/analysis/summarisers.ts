import { carriedCostsOf } from './context/carried.ts'
import { summariseFanout } from './fanout/summary.ts'
import { summarisePrompts } from './prompts/prompts.ts'
import { summariseTools } from './tools/tools.ts'
import { summariseWaste } from './waste/waste.ts'
import { traceOf } from './whatif/trace.ts'

/** Every report's, under the name that it is kept by. */
export const SUMMARISERS = {
  carried: carriedCostsOf,
  fanout: summariseFanout,
  prompts: summarisePrompts,
  tools: summariseTools,
  waste: summariseWaste,
  trace: traceOf,
}
