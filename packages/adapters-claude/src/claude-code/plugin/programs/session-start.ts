import { SESSION_START_HANDLERS } from '../../hooks/lists.ts'
import { beHook } from '../process.ts'

beHook(SESSION_START_HANDLERS)
