import type { Period, TokenKindShare } from '@interkit/stat-core/ledger'

export const NOT_SENT =
  'Task descriptions, file paths, error phrases and observation context are missing where they were not sent. `interkit push --details` sends them.'

export const DEMO_NOTICE = 'DEMO DATA: made up, not yours.'

export const TOKEN_KINDS: Record<TokenKindShare['key'], string> = {
  cacheRead: 'Cache read',
  cacheWrite1h: 'Cache write 1h',
  cacheWrite5m: 'Cache write 5m',
  output: 'Output',
  input: 'Input',
  webSearch: 'Web searches',
}

export function periodText({ since, until }: Period): string {
  return since === until ? `on ${since}` : `${since} to ${until}`
}
