import { writeContextFile } from '../../interverse/context/interstat-files.ts'
import { followContext, takeEnvironmentBead } from '../../interverse/context/timeline.ts'
import type { HookHandler } from './hook.ts'

/** For `SessionStart`: takes the session's bead from `CLAVAIN_BEAD_ID`, and tells other tools the session's id. */
export const openContext: HookHandler = ({ sessionId }, context) => {
  takeEnvironmentBead(sessionId, context)
  writeContextFile('session-id', sessionId, context.env)
  return undefined
}

/** Journals a bead or phase that another tool has put in interstat's files. */
export const watchContext: HookHandler = ({ sessionId }, context) => void followContext(sessionId, context)
