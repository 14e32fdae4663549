import { counted } from '@interkit/stat-core/internal'
import { readVerdicts, type SyncedVerdict } from '@interkit/track-core'
import { label } from '../wording.ts'
import type { HookHandler } from './hook.ts'

const NAMED = 3

/** For `SessionStart`: one line on the metrics, as of the last sync. It costs tokens, so only their users get it. */
export const summariseMetrics: HookHandler = (_, { locations }) => {
  const verdicts = readVerdicts({ home: locations.home })
  if (verdicts.every(({ definition }) => definition?.plugin === 'interkit' && definition.target == null)) return
  const observations = verdicts.reduce((sum, verdict) => sum + verdict.observations, 0)
  const red = verdicts.filter(({ status }) => status === 'red')
  const regressed = verdicts.filter(({ regressed, definition }) => regressed && !definition?.advisory)
  const counts = `${counted(verdicts.length, 'metric')} tracked, ${counted(observations, 'observation')}`
  return { tellModel: `interkit: ${counts}${alarm('red', red)}${alarm('regressed', regressed)}` }
}

function alarm(word: string, verdicts: SyncedVerdict[]): string {
  if (verdicts.length === 0) return ''
  const names = verdicts.slice(0, NAMED).map(({ name }) => label(name))
  return `; ${word}: ${names.join(', ')}${verdicts.length > NAMED ? ` and ${verdicts.length - NAMED} more` : ''}`
}
