import { SESSION_START_HANDLERS } from '../../hooks/lists/session-start.ts'
import { beHook } from '../process.ts'

beHook(SESSION_START_HANDLERS)
