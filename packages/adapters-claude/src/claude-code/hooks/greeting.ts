import { join } from 'node:path'
import { counted } from '@interkit/stat-core/internal'
import { findCli, HOW_TO_GET_THE_CLI } from '../../host/cli-command.ts'
import { readSnapshot } from '../../host/snapshot.ts'
import { isFirstToClaim } from '../../host/state-files.ts'
import { label } from '../wording.ts'
import type { HookHandler } from './hook.ts'

const NAMED = 3

/** For `SessionStart`: one line on the metrics, as of the last sync. It costs tokens, so only their users get it. */
export const summariseMetrics: HookHandler = (_, { locations }) => {
  const metrics = readSnapshot(locations)?.metrics
  if (!metrics?.isInUse) return
  const { tracked, observations, red } = metrics
  const more = red.length > NAMED ? ` and ${red.length - NAMED} more` : ''
  const alarm = red.length === 0 ? '' : `; red: ${red.slice(0, NAMED).map(label).join(', ')}${more}`
  return {
    tellModel: `interkit: ${counted(tracked, 'metric')} tracked, ${counted(observations, 'observation')}${alarm}`,
  }
}

/** For `SessionStart`: says, once ever, that the CLI is missing. */
export const offerCli: HookHandler = (_, { locations, env }) => {
  if (findCli(locations, env) !== null || !isFirstToClaim(join(locations.state, 'cli-offered'))) return
  return { tellUser: `interkit: Sessions are being recorded, but reports need the CLI. ${HOW_TO_GET_THE_CLI}` }
}
