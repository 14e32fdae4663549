import { getHeapStatistics } from 'node:v8'
import { InterkitError } from '../../error.ts'
import { withCommas } from '../../support/numbers.ts'

/** What a request and its tool calls take while they are analysed, with room to collect garbage. */
const BYTES_A_REQUEST = 1500

/** Refuses at once what would end in a crash minutes later. */
export function checkFitsInMemory(requests: number): void {
  const most = Math.floor(getHeapStatistics().heap_size_limit / BYTES_A_REQUEST)
  if (requests <= most) return
  const megabytes = Math.ceil((requests * BYTES_A_REQUEST) / 2 ** 30) * 1024
  throw new InterkitError(
    'INVALID_INPUT',
    `This report looks at each of ${withCommas(requests)} requests, and memory holds ${withCommas(most)}. Narrow it with --since or --project, or set NODE_OPTIONS=--max-old-space-size=${megabytes}. \`interkit usage\` has no such limit.`,
  )
}
