import { startSync } from '../../hooks/background.ts'
import { watchContext } from '../../hooks/context.ts'
import { closeIntercoreSession } from '../../hooks/intercore.ts'
import { forgetOldSessions } from '../../hooks/tidy.ts'
import { beHook } from '../main.ts'

beHook(watchContext, startSync, closeIntercoreSession, forgetOldSessions)
