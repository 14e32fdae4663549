import { InterkitError } from '@interkit/stat-core'
import { isLoopback } from '../loopback.ts'

/** The path of the address under which another server has the diagnostics. */
export function mountPath(url: string): string {
  if (URL.canParse(url) && isLoopback(new URL(url).hostname)) return new URL(url).pathname.replace(/\/$/, '')
  throw new InterkitError('INVALID_CONFIG', `url must be a loopback address such as http://localhost:3000, not ${url}.`)
}
