import { discoverApp } from '@interkit/helm-kit/discover'
import { readState, sessionFile, writeState } from '../../state/files.ts'
import type { HookHandler } from '../hook.ts'
import { runs } from './shell.ts'

const QUIET_MS = 30 * 60_000
const GIT_COMMIT = /git(?: -[Cc] \S+| --\S+)* commit/

const ADVICE =
  'interkit: this project has a diagnostic server. If this commit changes what users can do, verify their journeys on the running app: see the skill interkit:cuj-verification.'

/** After a commit in a project with a diagnostic server, suggests verifying journeys. At most every half hour. */
export const suggestJourneysOnCommit: HookHandler = ({ tool, cwd, sessionId }, { locations, now }) => {
  if (tool === null || cwd === null || !runs(tool, GIT_COMMIT) || discoverApp(cwd) === null) return undefined
  const path = sessionFile(locations, sessionId, 'commit-nudge')
  if (now - (readState<number>(path) ?? 0) < QUIET_MS) return undefined
  writeState(path, now)
  return { tellModel: ADVICE }
}
