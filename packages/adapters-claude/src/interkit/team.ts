import { checkOptions } from '@interkit/stat-core/internal'
import type { PushOptions, PushResult } from '@interkit/stat-core/ledger'
import * as v from 'valibot'
import { optionalBoolean, optionalText } from '../host/options.ts'
import { type InterkitParts, teamUrl } from './parts.ts'

const OptionsSchema = v.looseObject({
  url: optionalText,
  user: optionalText,
  machine: optionalText,
  details: optionalBoolean,
  dryRun: optionalBoolean,
})

export async function pushToTeam({ ledger, config }: InterkitParts, given?: PushOptions): Promise<PushResult> {
  const options = checkOptions(OptionsSchema, given)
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
