import { watchContext } from '../../hooks/context.ts'
import { startSync } from '../../hooks/sync.ts'
import { forgetOldSessions } from '../../hooks/tidy.ts'
import { beHook } from '../main.ts'

beHook(watchContext, startSync, forgetOldSessions)
