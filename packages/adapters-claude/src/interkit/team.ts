import { InterkitError } from '@interkit/stat-core'
import type { PushOptions, PushResult } from '@interkit/stat-core/ledger'
import type { Config } from '../host/config.ts'
import type { Interkit } from './open.ts'

/** The URL that was given, else the configured one. No error repeats it, as it may hold a password. */
export function teamUrl(given: string | true | undefined, { team }: Config): string {
  const url = typeof given === 'string' ? given : team.url
  if (url !== undefined && /^\s*postgres(?:ql)?:\/\//i.test(url)) return url
  const problem = url === undefined ? "No team's database is named" : "The team's database is not a PostgreSQL URL"
  throw new InterkitError(
    'INVALID_INPUT',
    `${problem}. Give postgres://user@host/database as an argument, in INTERKIT_TEAM_URL, or as "team": {"url": …} in config.json.`,
  )
}

/** `ledger.push`, with the config's `team` for what the options leave out. It does not sync. */
export async function pushToTeam({ ledger, config }: Interkit, options: PushOptions = {}): Promise<PushResult> {
  const { team } = config
  const { url = team.url, user = team.user, machine = team.machine, details = team.details } = options
  return ledger.push({
    ...options,
    url: url === undefined && options.dryRun ? url : teamUrl(url, config),
    user,
    machine,
    details,
  })
}
