import { getHeapStatistics } from 'node:v8'
import { sumOf } from '../../support/collections.ts'
import { InterkitError } from '../../support/error.ts'
import { withCommas } from '../../support/text.ts'

export interface Size {
  runs: number
  requests: number
}

/** What each takes while it is analysed and afterwards, with room to collect garbage. A request's tool calls count as its own. */
const BYTES = {
  whole: { request: 1500, run: 2000 },
  summarised: { request: 80, run: 2000 },
}

/** Refuses at once what would end in a crash minutes later. */
export function checkFitsInMemory(parts: readonly Size[], form: keyof typeof BYTES): void {
  const needed = sumOf(parts, ({ requests, runs }) => requests * BYTES[form].request + runs * BYTES[form].run)
  if (needed <= getHeapStatistics().heap_size_limit) return
  const requests = withCommas(sumOf(parts, ({ requests }) => requests))
  const megabytes = Math.ceil(needed / 2 ** 30) * 1024
  throw new InterkitError(
    'INVALID_INPUT',
    `This report looks at each of ${requests} requests, which is more than memory holds. Narrow it with --since or --project, or set NODE_OPTIONS=--max-old-space-size=${megabytes}. \`interkit usage\` has no such limit.`,
  )
}
