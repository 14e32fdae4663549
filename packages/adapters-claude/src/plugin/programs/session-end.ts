import { watchContext } from '../../hooks/context.ts'
import { forgetOldSessions, startSync } from '../../hooks/session-end.ts'
import { beHook } from '../main.ts'

beHook(watchContext, startSync, forgetOldSessions)
