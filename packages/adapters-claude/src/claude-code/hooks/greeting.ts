import { counted } from '@interkit/stat-core/internal'
import { readSnapshot } from '../../host/snapshot.ts'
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
